import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { type BindingConfig, collect, plan, type Report, SweepfenceError } from '@sweepfence/core';
import { fsProvider } from '@sweepfence/fs';
import { migrate, postgresLedger } from '@sweepfence/postgres';
import type { Context } from '../context.js';
import type { Outcome } from '../outcome.js';
import { summary } from '../summary.js';

export async function run(context: Context): Promise<Outcome> {
  const root = await mkdtemp(join(tmpdir(), 'sweepfence-demo-'));
  const databases: PGlite[] = [];
  try {
    return await tell(context, root, async (loadDataDir) => {
      const database = await PGlite.create(loadDataDir ? { loadDataDir } : {});
      databases.push(database);
      return database;
    });
  } finally {
    await Promise.all(databases.map((database) => database.close()));
    await rm(root, { recursive: true });
  }
}

async function tell(context: Context, root: string, start: (from?: Blob) => Promise<PGlite>): Promise<Outcome> {
  const binding: BindingConfig = {
    id: 'avatars',
    store: fsProvider({ root }),
    prefix: 'avatars',
    acknowledgeExclusiveNamespace: true,
    references: [{ table: 'users', column: 'avatar_key' }],
    minAge: '0s',
    grace: '0s',
    allowShortWaits: true,
  };
  const steps: { story: string; report: Report; files: string[] }[] = [];
  const step = async (story: string, database: PGlite, pass: typeof plan): Promise<void> => {
    context.signal.throwIfAborted();
    const report = await pass({ ledger: postgresLedger(database), bindings: [binding], signal: context.signal });
    const files = (await readdir(join(root, 'avatars'))).filter((name) => name.endsWith('.png')).sort();
    steps.push({ story, report, files });
    context.say([`${steps.length}. ${story}`, '', ...summary(report), `  On disk: ${files.join(' ')}`, '']);
  };

  context.say(['Starting an embedded PostgreSQL. The two waits, 7 days each by default, are set to zero.', '']);
  const live = await start();
  await migrate(live);
  await live.query('create table users (id integer primary key, avatar_key text)');
  await mkdir(join(root, 'avatars'));
  const upload = async (id: number): Promise<void> => {
    await writeFile(join(root, `avatars/${id}.png`), Buffer.alloc(48_000));
    await live.query('insert into users values ($1, $2)', [id, `avatars/${id}.png`]);
  };

  for (const id of [1, 2, 3, 4, 5]) await upload(id);
  await live.query('delete from users where id in (2, 4)');
  await step('Five users upload an avatar, and two of them leave. `plan` looks, and changes nothing.', live, plan);
  await step('The first `collect` claims the folder and marks the two orphans.', live, collect);
  const copy = await start(await live.dumpDataDir('none'));
  await upload(6);
  await step(
    'The database is copied for staging. Then user 6 joins, and the next `collect` deletes what was marked.',
    live,
    collect,
  );
  await step('The copy runs the same config. It has no row for 6.png, and it is refused.', copy, collect);

  const last = steps.at(-1);
  if (last?.files.join() !== '1.png,3.png,5.png,6.png' || last.report.fenced.length === 0) {
    throw new SweepfenceError('unexpected', 'The demo did not end as it should. Its steps show where it went wrong.');
  }
  return { json: { steps }, text: ['The two orphans are gone, and every live file is still there.'] };
}
