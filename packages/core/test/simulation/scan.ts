import { superseded } from '../../src/errors.js';
import type { KeyRange, Known, Scan } from '../../src/internal.js';
import type { Database, Scratch } from './database.js';
import type { Host } from './host.js';

export function ownedScratch({ scratch }: Database, pass: string): Scratch {
  if (scratch?.pass !== pass) throw superseded();
  return scratch;
}

export function scanOf(host: Host, pass: string): Scan {
  const { database, world } = host;
  const onScratch = <Result>(name: string, apply: (scratch: Scratch) => Result) =>
    host.effect('database', name, () => apply(ownedScratch(database, pass)));
  const stagedOf = ({ staged }: Scratch) => {
    if (!staged) throw superseded();
    return staged;
  };

  return {
    stageReferences: () =>
      onScratch('stage references', (scratch) => (scratch.staged = [...database.tables.references].sort()).length),

    async *stagedReferences() {
      yield await onScratch('read references', (scratch) => stagedOf(scratch).map((key) => ({ key, source: 0 })));
    },

    known: (range) => onScratch('known', (scratch) => known(database, stagedOf(scratch), range)),

    put: (parts, remove = []) =>
      onScratch('put parts', (scratch) => {
        for (const { kind, key } of remove) scratch.parts.get(kind)?.delete(key);
        for (const { kind, key, body } of parts) {
          scratch.parts.set(kind, (scratch.parts.get(kind) ?? new Map()).set(key, body));
          if (kind === 'early') world.oracle.sweepsEarly(host);
        }
      }),

    async *read(kind, from) {
      for (let after = from; ; ) {
        const parts = await onScratch('read parts', (scratch) =>
          [...(scratch.parts.get(kind) ?? [])]
            .filter(([key]) => after === undefined || key > after)
            .sort(([a], [b]) => (a < b ? -1 : 1))
            .slice(0, world.settings.pageSize)
            .map(([key, body]) => ({ kind, key, body })),
        );
        if (parts.length === 0) return;
        yield parts;
        after = parts.at(-1)!.key;
      }
    },

    removeParts: () =>
      host.effect('database', 'remove parts', () => {
        if (database.scratch?.pass === pass) database.scratch.parts.clear();
      }),
  };
}

function known(database: Database, staged: string[], { after, through: end }: KeyRange): Known {
  const { world, tables } = database;
  const upTo = (last: string | null) => (key: string) => key > after && (last === null || key <= last);
  // A reply holds only so many references.
  const through = staged.filter(upTo(end))[world.settings.pageSize] ?? end;
  const isInRange = upTo(through);
  return {
    through,
    references: staged.filter(isInRange).map((key) => ({ key, source: 0 })),
    prefixes: [],
    marks: [...tables.marks.values()]
      .filter(({ key }) => isInRange(key) && !database.isVoided(key))
      .map(({ key, version, writtenAt, markedAt }) => ({
        key,
        version,
        writtenAt,
        markedAt,
        tombstone: database.isTombstone(key),
      })),
    retained: tables.retained
      .filter(({ key, until }) => isInRange(key) && (until === null || until > world.clock.now))
      .map(({ key }) => key),
  };
}
