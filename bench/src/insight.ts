// Times the commands that show and undo, through the built command, on a real folder in which a fifth are orphans.
// It reads the database's CPU time from /proc, so it needs Linux.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { migrate } from '@sweepfence/postgres';
import { Cluster } from '@sweepfence/testing/cluster';
import { COMMAND } from '@sweepfence/testing/command';
import pg from 'pg';

const { values: flags } = parseArgs({
  options: {
    objects: { type: 'string', default: '1000000' },
    /** `listing` for the commands that list the store, or `lookup` for the others. */
    only: { type: 'string' },
    /** Where the files go. A RAM disk keeps the set-up short. */
    in: { type: 'string', default: tmpdir() },
  },
});
const objects = Number(flags.objects);
const folder = mkdtempSync(join(flags.in, 'sweepfence-insight-'));
const root = join(folder, 'store');
const keyOf = (at: number): string => `uploads/${Math.floor(at / 100)}/photo-${at}.jpg`;

// Each command reports its own peak memory and CPU time as it exits.
const USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;
const table: Record<string, object> = {};

/** The CPU time of the server's processes that have ended, as a command's do when it disconnects. */
function databaseSeconds(): number {
  const pid = Number.parseInt(readFileSync(join(cluster.data, 'postmaster.pid'), 'utf8'), 10);
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(15, 17);
  return (Number(user) + Number(system)) / 100;
}

async function sweepfence(
  ...words: string[]
): Promise<{ entry: Record<string, unknown>; figures: { seconds: number } }> {
  const [began, databaseBefore] = [performance.now(), databaseSeconds()];
  const command = ['--import', USAGE, COMMAND, ...words, '--json'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, {
    cwd: folder,
    maxBuffer: 1e8,
  });
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  const seconds = Math.round((performance.now() - began) / 10) / 100;
  await setTimeout(200);
  const figures = {
    seconds,
    'CPU seconds': Math.round((userCPUTime + systemCPUTime) / 1e4) / 100,
    'database CPU': Math.round((databaseSeconds() - databaseBefore) * 100) / 100,
    'peak MB': Math.round(maxRSS / 1024),
  };
  return { entry: JSON.parse(stdout).bindings[0], figures };
}

/** The median of `runs`, each of which must give the expected answer. */
async function measure(name: string, words: string[], expected: Record<string, unknown>, runs = 1): Promise<void> {
  const all: { seconds: number }[] = [];
  for (let run = 0; run < runs; run++) {
    const { entry, figures } = await sweepfence(...words);
    if (Object.entries(expected).some(([field, value]) => entry[field] !== value))
      throw new Error(`${name}: ${JSON.stringify(entry).slice(0, 2000)}`);
    all.push(figures);
  }
  table[name] = all.sort((a, b) => a.seconds - b.seconds)[runs >> 1] as object;
  console.error(name, JSON.stringify(table[name]));
}

const cluster = await Cluster.create({ shared_buffers: '1GB' });
const pool = new pg.Pool({ connectionString: cluster.url() });
function configure(trash: string): void {
  const binding = {
    id: 'bench',
    store: pathToFileURL(root).href,
    acknowledgeExclusiveNamespace: true,
    references: [{ table: 'files', column: 'key' }],
    minAge: '0s',
    grace: '0s',
    allowShortWaits: true,
    trash,
  };
  writeFileSync(
    join(folder, 'sweepfence.config.json'),
    JSON.stringify({ database: cluster.url(), bindings: [binding] }),
  );
}

function upload(from: number, to: number): void {
  for (let at = from; at < to; at++) {
    if (at % 100 === 0) mkdirSync(join(root, keyOf(at), '..'), { recursive: true });
    writeFileSync(join(root, keyOf(at)), '');
  }
}

try {
  // The column has no index, and eight of its rows name no object.
  await migrate(pool);
  await pool.query(`create table files as select 'uploads/' || n / 100 || '/photo-' || n || '.jpg' as key
                    from generate_series(0, ${objects + 9}) n where n % 5 <> 4; analyze files`);
  await pool.end();
  // The first few orphans go to the trash, and the others will fill the log.
  const first = Math.min(5000, objects / 2);
  const [trashed, orphaned] = [first / 5, (objects - first) / 5];
  upload(0, first);
  configure('14d');
  await sweepfence('collect');
  const { pass } = (await sweepfence('collect')).entry;
  upload(first, objects);
  configure('0s');

  if (flags.only !== 'lookup') {
    await measure('plan', ['plan'], { orphaned });
    await measure('plan --out, NDJSON', ['plan', '--out', 'all.ndjson'], { orphaned });
    await measure('plan --out, CSV', ['plan', '--out', 'all.csv'], { orphaned });
    await measure('report', ['report'], { orphaned });
    await measure('missing', ['missing'], { missing: 8 });
  }
  if (flags.only !== 'listing') {
    await sweepfence('collect');
    await measure('status', ['status'], { marks: orphaned }, 3);
    await measure('explain, referenced', ['explain', keyOf(objects - 2)], { verdict: 'referenced' }, 3);
    await measure('explain, an orphan', ['explain', keyOf(objects - 1)], { verdict: 'due' }, 3);
    await sweepfence('collect');
    await measure('explain, deleted', ['explain', keyOf(objects - 1)], { verdict: 'deleted' }, 3);
    await measure('log', ['log'], { status: 'complete' });
    await measure('log --out', ['log', '--out', 'log.ndjson'], { status: 'complete' });
    await measure('restore KEY', ['restore', keyOf(4)], { restored: 1 });
    await measure(`restore --pass, ${trashed} keys`, ['restore', '--pass', String(pass)], { restored: trashed - 1 });
  }
  console.log(`${objects} objects, at a load average of ${loadavg()[0]}`);
  console.table(table);
} finally {
  await cluster.destroy();
  rmSync(folder, { recursive: true, force: true });
}
