import { compareKeys, SweepfenceError } from '@sweepfence/core';
import { DeleteSender, inclusiveStart } from '@sweepfence/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const options = { signal: new AbortController().signal, permit() {} };
const request = (path) => ({ method: 'DELETE', path });
const reply = (status, body = '', type = 'text/plain') => ({ status, body: Buffer.from(body), header: () => type });
const part = (id, status) =>
  `--b\r\nContent-Type: application/http\r\n${id}\r\nHTTP/1.1 ${status} Text\r\nX-Code: c${status}\r\n\r\n{}\r\n`;
const batch = (parts, end = '--b--') => reply(200, parts.join('') + end, 'multipart/mixed; boundary="b"');

function setUp(batchReply, single = async () => reply(204)) {
  const sent = [];
  const sender = new DeleteSender({
    send: async ({ path }, { permit }) => (permit(), sent.push(path), single(path)),
    sendBatch: async (_, { permit }) => (permit(), sent.push('batch'), batchReply),
  });
  const send = async (paths, own = options, build = request) =>
    (await sender.send(paths, build, own)).map(([, answer]) => answer.status ?? answer.code);
  return { sent, sender, send };
}

test('the parts of a batch are matched by id, in any order and spelling', async () => {
  const statuses = fc.array(fc.constantFrom(204, 404, 412, 503), { minLength: 2, maxLength: 30 });
  const spelling = fc.constantFrom('#', 'response-#', '<response-#>');
  await fc.assert(
    fc.asyncProperty(statuses, spelling, fc.nat(30), async (list, form, turn) => {
      const parts = list.map((status, id) => part(`Content-ID: ${form.replace('#', id)}\r\n`, status));
      const { sender } = setUp(batch([...parts.slice(turn), ...parts.slice(0, turn)]));
      const answers = await sender.send(list, request, options);
      expect(answers.map(([, { status }]) => status)).toEqual(list);
      expect(answers.map(([, answer]) => answer.header('x-code'))).toEqual(list.map((status) => `c${status}`));
    }),
    { seed: 1 },
  );
});

test('a batch reply that is cut off, or lacks a part, leaves every fate unknown', async () => {
  const parts = [0, 1].map((id) => part(`Content-ID: ${id}\r\n`, 204));
  for (const broken of [batch(parts, ''), batch(parts.slice(1))]) {
    await expect(setUp(broken).send(['a', 'b'])).rejects.toMatchObject({ code: 'store_unavailable' });
  }
});

test.for([
  ['501', reply(501)],
  ['404', reply(404)],
  ['403', reply(403)],
  ['a page from a proxy', reply(200, '<html>')],
  ['one part with no id', batch([part('', 400)])],
])('a batch that is answered with %s goes one by one from then on', async ([, refusal]) => {
  const { sent, send } = setUp(refusal, async (path) => reply(path === 'a' ? 412 : 204));
  expect(await send(['a', 'b'])).toEqual([412, 204]);
  await send(['c', 'd']);
  expect(sent).toEqual(['batch', 'a', 'b', 'c', 'd']);
});

test('a throttled batch is not made worse by single requests', async () => {
  const { sent, send } = setUp(reply(503));
  expect([await send(['a', 'b']), sent]).toEqual([[503, 503], ['batch']]);
});

test('no single delete starts once permit refuses', async () => {
  const { sent, send } = setUp(reply(501));
  const permit = () => {
    if (sent.length >= 2) throw new SweepfenceError('store_failed', 'Too late.');
  };
  expect(await send(['a', 'b', 'c'], { ...options, permit })).toEqual([204, 'store_failed', 'store_failed']);
  expect(sent).toEqual(['batch', 'a']);
});

test('a key that cannot be sent fails alone', async () => {
  const build = (path) => {
    if (path === 'bad') throw new SweepfenceError('bad_key', 'No.');
    return request(path);
  };
  expect(await setUp().send(['bad', 'a'], options, build)).toEqual(['bad_key', 204]);
});

test('an inclusive start and its filter give exactly the keys after any text', () => {
  const unit = fc.constantFrom('a', 'b', '/', '\x01', '\n', '\x85', '\ufffd', '\uffff', '\u{10FFFF}', 'é'.repeat(300));
  const text = fc.string({ unit, minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(text, text, (startAfter, key) => {
      const start = inclusiveStart(startAfter);
      expect(start.from).not.toMatch(/[\p{Cc}\uffff\p{Surrogate}]/u);
      expect(Buffer.byteLength(start.from)).toBeLessThanOrEqual(1024);
      expect(compareKeys(key, start.from) >= 0 && start.wanted(key)).toBe(compareKeys(key, startAfter) > 0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a key below the start is let through, so that the collector sees the disorder', () => {
  for (const startAfter of ['m', 'm\x01']) expect(inclusiveStart(startAfter).wanted('a')).toBe(true);
});
