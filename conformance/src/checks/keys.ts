import { hasCode, messageOf } from '@sweepfence/core/internal';
import pMap from 'p-map';
import { type Check, ensureEqual, ensureKeys, show } from '../check.js';
import type { Trial } from '../trial.js';

/** Each awkward name, with the plainer one that a careless store or adapter would turn it into. */
export const AWKWARD: [name: string, twin: string][] = [
  ['a b', 'a+b'],
  ['a+b', 'a b'],
  ['a%20b', 'a b'],
  ['a%2Fb', 'a/b'],
  ['100%', '100'],
  ['h=1 00%3A00/f', 'h=1 00:00/f'],
  ['a?b=c', 'a'],
  ['a#b', 'a'],
  ['a&amp;<b>"\'', 'a&<b>"\''],
  ['a&#65;', 'aA'],
  ['a/:b', 'a:b'],
  ['{{projectId}}$&', 'projectId'],
  [' a ', 'a'],
  ['007', '7'],
  ['a.', 'a'],
  ['README', 'readme'],
  ['e\u0301', '\u00e9'],
  ['\u00e9', 'e\u0301'],
  ['日本語/😀', '日本語/\ufffd'],
  ['a\u0085\u2028b', 'a\nb'],
  ['a\uffffb', 'a\ufffdb'],
  ['a\\b', 'a/b'],
  ['a//b', 'a/b'],
  ['a/./b', 'a/b'],
  ['a/../b', 'b'],
  ['a/', 'a'],
  ['a\tb', 'ab'],
  ['a\nb', 'ab'],
  ['a\rb', 'a\nb'],
  ['a\x01b', 'ab'],
  [`${'long/'.repeat(3)}${'n'.repeat(250)}`, 'long/n'],
  [`${'n'.repeat(200)}/`.repeat(6) + 'n', 'n'],
];

export async function refused(trial: Trial, name: string, body: string): Promise<boolean> {
  try {
    await trial.write(name, body);
    return false;
  } catch (error) {
    if (hasCode(error, 'bad_key')) return true;
    throw error;
  }
}

/** Whether the store took the name. */
async function tryName(trial: Trial, name: string, twin: string): Promise<boolean> {
  if (await refused(trial, name, 'awkward')) {
    ensureKeys(await trial.names(), [], 'it was refused, yet the listing');
    return false;
  }
  ensureKeys(await trial.names(), [name], 'the listing');
  // A folder and a file of one name are another check's matter.
  const twins = name.startsWith(`${twin}/`) || (await refused(trial, twin, 'twin')) ? [] : [twin];
  const object = await trial.stat(name);
  ensureEqual(await trial.read(object), 'awkward', 'the body');
  // With a companion, since a batch and a single delete may spell keys differently.
  const status = await trial.deleteOne(object, false, [await trial.create('companion')]);
  ensureKeys(await trial.names(), twins, `after it was reported as ${status}, the listing`);
  for (const other of twins) ensureEqual(await trial.content(other), 'twin', `the body of ${show(other)}`);
  return true;
}

export const keyChecks: Check[] = [
  {
    id: 'awkward-keys',
    title: 'An awkward key is exact, or refused as bad_key',
    async run(trial) {
      const [faults, refusals]: [string[], string[]] = [[], []];
      await pMap(
        AWKWARD,
        async ([name, twin], index) => {
          const label = name.length > 30 ? `a name of ${name.length} characters` : show(name);
          try {
            if (!(await tryName(trial.within(String(index)), name, twin))) refusals.push(label);
          } catch (error) {
            faults.push(`${label}: ${messageOf(error)}`);
          }
        },
        { concurrency: 4 },
      );
      if (faults.length) throw new Error(faults.sort().join('; '));
      return refusals.length ? `refuses ${refusals.sort().join(', ')}` : undefined;
    },
  },
];
