import type { ClientRequest } from 'node:http';
import type { Socket } from 'node:net';
import { Readable } from 'node:stream';

/**
 * A request body that asks `permit` at the last moment. A request can wait a long time for a free socket, a name
 * lookup or a handshake. Node sends its headers with the first write, so nothing leaves until this body flows.
 */
export function permittedBody(body: unknown, permit: () => void): Readable {
  let request: ClientRequest | undefined;
  const stream = new Readable({
    read() {
      try {
        permit();
      } catch (error) {
        (request ?? this).destroy(error as Error);
        return;
      }
      if (body) this.push(body);
      this.push(null);
    },
  });
  const pipe = stream.pipe.bind(stream);
  stream.pipe = (destination, options) => {
    if (!isRequest(destination)) return pipe(destination, options);
    request = destination;
    const flow = (): void => void pipe(destination, options);
    const connect = (socket: Socket & { secureConnecting?: boolean }): void => {
      if (socket.secureConnecting) socket.once('secureConnect', flow);
      else if (socket.connecting) socket.once('connect', flow);
      else flow();
    };
    if (destination.socket) connect(destination.socket);
    else destination.once('socket', connect);
    return destination;
  };
  return stream;
}

/** Not by its class, which would make every command load `node:http`. */
function isRequest(destination: object): destination is ClientRequest {
  return 'reusedSocket' in destination;
}
