import { randomUUID } from 'node:crypto';
import { type Hosting, type Job, type Outlook, superseded, type Task } from '@sweepfence/core/internal';
import type { Database, Sql } from '../database.js';
import { KEYS_PER_CHUNK } from '../references/stage.js';
import { BRIEF, json } from './query.js';
import { OWNED_SCAN } from './scan.js';
import type { JobQueue } from './shares.js';

const MOST_LANDMARKS = 512;

/** A process that freezes inside a transaction must not keep others from its share, or from the scan. */
export const IMPATIENT = { settings: BRIEF };

type PassName = Omit<Job, 'id'>;

export async function addShares(sql: Sql, queue: JobQueue, name: PassName, tasks: readonly Task[]): Promise<void> {
  if (tasks.length === 0) return;
  const { pass, binding } = name;
  const jobs = tasks.map(({ timeout }, at) => ({ id: randomUUID(), pass, binding, timeout, priority: -at }));
  await sql.rows(
    'insert into sweepfence.share (id, pass, task) select id, $1, task from unnest($2::uuid[], $3::text[]) as t (id, task)',
    [pass, jobs.map(({ id }) => id), tasks.map((task) => JSON.stringify(task))],
  );
  await queue.send(sql, jobs);
}

export async function hostingOf(database: Database, queue: JobQueue, name: PassName): Promise<Hosting> {
  const { pass, binding } = name;
  await queue.prepare(binding);
  const found = await json<{ scan: string; unreported: string[] | null }>(
    database,
    `select json_build_object('scan', s.id, 'unreported', (
       select json_agg(p.id) from sweepfence.pass p
       where p.place = s.place and p.started_at >= s.started_at and not exists (
         select from sweepfence.pass later
         where later.place = s.place and later.started_at >= p.started_at and later.report is not null)))
     from sweepfence.scan s where s.pass = $1`,
    [pass],
  );
  if (!found) throw superseded();
  const { scan } = found;
  const unreported = [...new Set([...(found.unreported ?? []), pass])];

  const whileOwned = (work: (sql: Sql) => Promise<unknown>): Promise<void> =>
    database.transaction(async (sql) => {
      if ((await sql.rows(`${OWNED_SCAN} for share`, [scan, pass])).length === 0) throw superseded();
      await work(sql);
    }, IMPATIENT);

  /** The scan's lock comes first everywhere, and here it waits out each worker's write. */
  const removePasses = (condition: string): Promise<void> =>
    database.transaction(async (sql) => {
      if ((await sql.rows(`${OWNED_SCAN} for update`, [scan, pass])).length === 0) return;
      const gone = await sql.rows<{ binding: string; ids: string | null }>(
        `delete from sweepfence.shared_pass p where scan = $1 and ${condition}
         returning binding, (select json_agg(id)::text from sweepfence.share where pass = p.pass) as ids`,
        [scan, pass],
      );
      for (const row of gone) if (row.ids) await queue.remove(sql, row.binding, JSON.parse(row.ids) as string[]);
    }, IMPATIENT);
  await removePasses('pass <> $2');

  return {
    unreported,

    async landmarks(prefix) {
      const marks = await json<{ keys: string[]; spacing: number }>(
        database,
        `select json_build_object('keys', coalesce(json_agg(last_key order by number), '[]'),
                                  'spacing', coalesce(max(step), 1) * ${KEYS_PER_CHUNK})
         from (select last_key, row_number() over (order by last_key) as number,
                      count(*) over () / ${MOST_LANDMARKS} + 1 as step
               from sweepfence.scan_references where scan = $1 and starts_with(last_key, $2)) chunk
         where number % step = 0`,
        [scan, prefix],
      );
      return marks as NonNullable<typeof marks>;
    },

    open: (terms) =>
      whileOwned((sql) =>
        sql.rows('insert into sweepfence.shared_pass (pass, scan, binding, terms) values ($1, $2, $3, $4)', [
          pass,
          scan,
          binding,
          terms,
        ]),
      ),

    handOut: (tasks) => whileOwned((sql) => addShares(sql, queue, name, tasks)),

    async look() {
      const outlook = await json<Omit<Outlook, 'halt'> & { halt: string | null }>(
        database,
        `select json_build_object('shares', shares, 'held', held, 'halt', halt, 'refusal', refusal,
                  'gains', json_build_object('listed', listed, 'orphaned', orphaned, 'deleted', deleted))
         from sweepfence.shared_pass,
              (select count(*) as shares, count(holder) as held from sweepfence.share where pass = $2) counts
         where pass = $2 and exists (${OWNED_SCAN})`,
        [scan, pass],
      );
      if (!outlook) throw superseded();
      return { ...outlook, halt: JSON.parse(outlook.halt ?? 'null') as Outlook['halt'] };
    },

    async abandoned() {
      const oldest = (): Promise<string | null> =>
        json(database, 'select to_json(id) from sweepfence.share where pass = $1 order by position limit 1', [pass]);
      const id = await oldest();
      const epitaph = id && (await queue.epitaph(database, binding, id));
      // A job also goes when its share is done.
      return epitaph && id === (await oldest()) ? epitaph : null;
    },

    async halt() {
      await database.rows(`update sweepfence.shared_pass set halt = coalesce(halt, '{}') where pass = $1`, [pass]);
    },

    close: () => removePasses('pass = $2'),

    async loggedDeletes() {
      // Two holders of one job may both have deleted a key.
      const logged = await json<{ deleted: number; deletedBytes: number }>(
        database,
        `select json_build_object('deleted', count(*), 'deletedBytes', coalesce(sum(size), 0))
         from (select distinct key collate "C", size from sweepfence.batch, unnest(keys, sizes) as object (key, size)
               where pass = any ($1::text[]) and spared is not null and key <> all (spared) and key <> all (unsure)) gone`,
        [unreported],
      );
      return logged as NonNullable<typeof logged>;
    },
  };
}
