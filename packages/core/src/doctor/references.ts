import { someOf } from '../discover/draft.js';
import { columnName, type Inspector, isHiddenText } from '../discover/inspector.js';
import { KeySample, type SampledRate } from '../discover/key-sample.js';
import { baseOf, groupsOf, thinned } from '../discover/shapes.js';
import { keepMatcher } from '../keep.js';
import { mentionsIn } from '../pass/mentions.js';
import type { Place } from '../place.js';
import { type ReferenceSource, sourceName } from '../reference-source.js';
import { withoutSecrets } from '../secrets.js';
import type { Store } from '../store.js';
import type { Examiner } from './examiner.js';
import { attempt, type Finding } from './finding.js';

/** MD5, SHA-1, SHA-256 or SHA-512, as a whole name. */
const CONTENT_HASH = /(?:^|\/)(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128})(?:[._][^/]*)?$/i;
const LOOKUPS_PER_COLUMN = 40;
const MOST_LOOKUPS = 1000;

type Database = Inspector & Examiner;

export async function checkReferences(database: Database, store: Store, place: Place): Promise<Finding[]> {
  const { signal } = store;
  const sample = await KeySample.of(store, place.prefix);
  const findings: Finding[] = [];
  const rates: { source: ReferenceSource; rate: SampledRate }[] = [];
  for (const source of place.sources) {
    const measure = async (): Promise<Finding[]> => {
      rates.push({ source, rate: await sample.matchRate(database, source) });
      return [];
    };
    findings.push(...(await attempt('source', signal, measure)));
  }
  const isUnreadable = findings.length > 0;
  // With no source that matches, every object is an orphan.
  const isAllWrong = !isUnreadable && rates.every(({ rate }) => rate.found === 0);
  for (const { source, rate } of rates) {
    findings.push(sourceFinding(sample, source, rate, isAllWrong));
    const hashed = rate.examples.filter((key) => CONTENT_HASH.test(key));
    if (source.match === 'exact' && hashed.length > rate.found / 2)
      findings.push(...(await attempt('guard', signal, () => checkGuard(database, place, source))));
  }
  if (isUnreadable) return findings;
  return [
    ...findings,
    ...(await attempt('undeclared_columns', signal, () => checkOtherColumns(database, sample, place, signal))),
    ...(await attempt('hidden_columns', signal, () => checkHiddenColumns(database, place))),
  ];
}

function sourceFinding(
  sample: KeySample,
  source: ReferenceSource,
  { checked, found, missed }: SampledRate,
  isAllWrong: boolean,
): Finding {
  const name = sourceName(source);
  const rate = `${name}: ${found} of ${checked} sampled ${source.match === 'exact' ? 'keys' : 'prefixes'} name an object.`;
  const check = 'source';
  if (checked === 0)
    return { check, level: 'ok', message: `${name} can be read, and yields no key that can be checked.` };
  // Beside other sources, a prefix may well cover nothing: most files have no variant.
  if (found > 0 || (source.match === 'prefix' && !isAllWrong) || sample.keys.size === 0)
    return { check, level: 'ok', message: rate };
  const shown = (key: string): string => JSON.stringify(withoutSecrets(key));
  const [pair] = missed.flatMap((key) =>
    sample.endingIn(baseOf(key.replace(/\?.*/s, ''))).map((other) => [key, other] as const),
  );
  const example = pair
    ? `It yields ${shown(pair[0])}, and the store has ${shown(pair[1])}.`
    : `It yields ${shown(missed[0] as string)}.`;
  const message = `${rate} ${example} Give it the \`prepend\` or \`baseUrls\` that makes whole keys, or check that this is the right store.`;
  return { check, level: isAllWrong ? 'error' : 'warning', message };
}

async function checkGuard(database: Database, place: Place, source: ReferenceSource): Promise<Finding> {
  const owners = place.bindings.filter(({ references }) =>
    references.some((own) => JSON.stringify(own) === JSON.stringify(source)),
  );
  const states = await Promise.all(owners.map(({ id }) => database.guardOf(id, source)));
  const name = sourceName(source);
  if (states.includes('installed')) return { check: 'guard', level: 'ok', message: `${name} is guarded.` };
  const advice = states.includes('absent')
    ? 'Run `sweepfence guard install`.'
    : 'It can take no guard, so call `retain` where its rows are written.';
  const message = `The keys of ${name} look like content hashes, so a new row may name an orphan just as it is deleted. ${advice}`;
  return { check: 'guard', level: 'warning', message };
}

async function checkOtherColumns(
  database: Database,
  sample: KeySample,
  place: Place,
  signal: AbortSignal | undefined,
): Promise<Finding[]> {
  const mentions = mentionsIn(await database.sampleOtherColumns(place, signal), place);
  const columnOf = (key: string): string => mentions.get(key)?.column as string;
  // In a large store, a small column's files are found only by asking.
  const fileLike = groupsOf(
    [...mentions.keys()].filter((key) => /\.\w{2,5}$/.test(key) && !/[@\s]|\/\//.test(key)),
    columnOf,
  );
  await sample.lookUp(
    fileLike
      .reverse()
      .flatMap(([, keys]) => thinned(keys, LOOKUPS_PER_COLUMN))
      .slice(0, MOST_LOOKUPS),
  );

  const isKept = keepMatcher(place.keep, place.prefix);
  let orphans = [...mentions.keys()].filter((key) => sample.keys.has(key) && !isKept(key));
  for (const source of place.sources) {
    const named = orphans.length > 0 ? await database.named(source, orphans, signal) : undefined;
    orphans = orphans.filter((key) => !named?.has(key));
  }
  const check = 'undeclared_columns';
  if (orphans.length === 0) return [{ check, level: 'ok', message: 'No other sampled column names an orphan.' }];
  return groupsOf(orphans, columnOf).map(([column, keys]) => ({
    check,
    level: 'error',
    message: `${column} is not a source, yet it names objects that would be collected: ${someOf(keys)}. Add it to \`references\`, or to \`ignoreColumns\` if it is only a record.`,
  }));
}

async function checkHiddenColumns(database: Database, { ignoreColumns }: Place): Promise<Finding> {
  const hidden = (await database.columns())
    .filter((column) => isHiddenText(column) && !ignoreColumns.includes(`${column.table}.*`))
    .map(columnName)
    .filter((name) => !ignoreColumns.includes(name));
  const check = 'hidden_columns';
  if (hidden.length === 0) return { check, level: 'ok', message: 'This role can sample every text column.' };
  const message = `This role cannot sample ${someOf(hidden, 20)}, so a reference there would go unnoticed. Grant it SELECT, and BYPASSRLS where there is row-level security, or list them in \`ignoreColumns\`.`;
  return { check, level: 'warning', message };
}
