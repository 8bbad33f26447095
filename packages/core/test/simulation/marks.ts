import type { Batch, Condemned, Marks, Memory } from '../../src/internal.js';
import type { Database } from './database.js';
import type { Host } from './host.js';
import { keysOf } from './provider.js';
import { ownedScratch } from './scan.js';

export function marksOf(host: Host, pass: string): Marks {
  const { database, world } = host;
  const { marks } = database.tables;
  return {
    add(objects) {
      const add = () => {
        ownedScratch(database, pass);
        for (const { key, version, writtenAt } of objects) {
          if (!marks.has(key)) marks.set(key, { key, version, writtenAt, markedAt: world.clock.now, batch: null });
        }
      };
      return host.effect('database', 'mark', add, () => keysOf(objects));
    },

    clear(keys) {
      const clear = () => {
        for (const key of keys) if (!drop(database, key)) database.tables.retained.push({ key, until: null });
      };
      return host.effect('database', 'clear marks', clear, () => keysOf(keys.map((key) => ({ key }))));
    },

    retainedAmong: (keys) =>
      host.effect('database', 'read intents', () => {
        const intents = database.tables.retained.filter(({ until }) => (until ?? 0) > world.clock.now);
        return new Set(keys.filter((key) => intents.some((intent) => intent.key === key)));
      }),

    countRipe: ({ markedThrough, writtenThrough }, among) =>
      host.effect('database', 'count ripe', () => {
        const ripe = [...marks.values()].filter(
          ({ markedAt, writtenAt, batch }) => markedAt <= markedThrough && writtenAt <= writtenThrough && !batch,
        );
        return ripe.filter(({ key }) => among?.includes(key) ?? true).length;
      }),

    condemn: (objects, lifetime) =>
      host.effect(
        'database',
        'condemn',
        () => condemn(host, objects, lifetime),
        ({ keys }) => keysOf(objects.filter(({ key }) => keys.has(key))),
      ),
  };
}

function condemn(host: Host, objects: readonly Condemned[], lifetime: number): Batch {
  const { database, world } = host;
  const { marks } = database.tables;
  const markedThrough = Math.max(...objects.map(({ markedAt }) => markedAt ?? 0));
  const locked = objects
    .flatMap(({ key }) => marks.get(key) ?? [])
    .filter(({ key, markedAt }) => markedAt <= markedThrough && !database.isLocked(key));
  const doubted = new Set(locked.filter((mark) => mark.batch).map(({ key }) => key));
  const earlierSettlesAt = Math.max(0, ...locked.map((mark) => mark.batch?.settlesAt ?? 0));
  const batch = { settlesAt: Math.max(world.clock.now + lifetime, earlierSettlesAt) };
  const taken = locked.filter(({ key }) => !database.isVoided(key));
  for (const mark of taken) marks.set(mark.key, { ...mark, batch });
  if (objects.some(({ key }) => database.isLocked(key))) world.saw('condemn skips a locked mark');
  if (taken.length < locked.length) world.saw('condemn skips a voided mark');

  return {
    keys: new Set(taken.map(({ key }) => key)),
    settle: ({ spared, unsure }) =>
      host.effect('database', 'settle', () => {
        for (const key of spared) {
          const mark = marks.get(key);
          if (mark?.batch !== batch || doubted.has(key) || database.isLocked(key)) continue;
          marks.set(key, { ...mark, batch: null });
        }
        if (unsure.length === 0) batch.settlesAt = Math.max(world.clock.now, earlierSettlesAt);
      }),
  };
}

function drop(database: Database, key: string): boolean {
  return !database.isLocked(key) && !database.isDeleting(key) && database.tables.marks.delete(key);
}

export function clearRetained(database: Database): void {
  const { tables, world } = database;
  for (const { key } of tables.retained) drop(database, key);
  tables.retained = tables.retained.filter(
    ({ key, until }) => (until ?? 0) >= world.clock.now || tables.marks.has(key),
  );
}

export function forgetMarks({ tables, scratch }: Database): void {
  if (scratch) scratch.pass = scratch.fingerprint = '';
  for (const [key, mark] of tables.marks) {
    if (mark.batch) tables.marks.set(key, { ...mark, version: '', writtenAt: Number.NaN });
    else tables.marks.delete(key);
  }
  for (const pass of tables.passes) pass.horizon = 0;
  tables.memory &&= { sources: tables.memory.sources } as Memory;
}
