// The types published for this module describe it as CommonJS.
declare module 'ltx/src/parsers/ltx.js' {
  import { EventEmitter } from 'node:events';

  export default class Parser extends EventEmitter {
    write(xml: string): void;
  }
}
