// Times the commands that show and undo, through the built command, on a real folder in which half are orphans.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

async function sweepfence(
  ...words: string[]
): Promise<{ entry: Record<string, unknown>; figures: { seconds: number } }> {
  const began = performance.now();
  const command = ['--import', USAGE, COMMAND, ...words, '--json'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, {
    cwd: folder,
    maxBuffer: 1e8,
  }).catch((error) => (error.code === 4 ? error : Promise.reject(error)));
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1));
  const figures = {
    seconds: Math.round((performance.now() - began) / 10) / 100,
    'CPU seconds': Math.round((userCPUTime + systemCPUTime) / 1e4) / 100,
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

try {
  // The column has no index, and ten of its rows name no object.
  const filling = migrate(pool).then(() =>
    pool.query(`create table files as select 'uploads/' || n / 100 || '/photo-' || n || '.jpg' as key
                from generate_series(0, ${objects + 19}, 2) n; analyze files`),
  );
  await pool.query('select');
  for (let at = 0; at < objects; at++) {
    if (at % 100 === 0) mkdirSync(join(root, keyOf(at), '..'), { recursive: true });
    writeFileSync(join(root, keyOf(at)), '');
  }
  await filling;
  configure('14d');

  if (flags.only !== 'lookup') {
    const orphans = { orphaned: objects / 2 };
    await measure('plan', ['plan'], orphans);
    await measure('plan --out, NDJSON', ['plan', '--out', 'all.ndjson'], orphans);
    await measure('plan --out, CSV', ['plan', '--out', 'all.csv'], orphans);
    await measure('report', ['report'], orphans);
    await measure('missing', ['missing'], { missing: 10 });
  }
  if (flags.only !== 'listing') {
    await sweepfence('collect');
    await measure('status', ['status'], { marks: objects / 2 }, 3);
    await measure('explain, referenced', ['explain', keyOf(500)], { verdict: 'referenced' }, 3);
    await measure('explain, an orphan', ['explain', keyOf(501)], { verdict: 'due' }, 3);

    // One pass puts a few objects in the trash, and the next fills the log with all the others.
    await sweepfence('collect');
    const trashed = Math.min(1000, objects / 10);
    const { pass } = (await sweepfence('collect', '--approve', '--limit', `${trashed}`)).entry;
    configure('0s');
    await sweepfence('collect');
    await measure('explain, deleted', ['explain', keyOf(objects - 1)], { verdict: 'deleted' }, 3);
    await measure('log', ['log'], { status: 'complete' }, 3);
    await measure('log --out', ['log', '--out', 'log.ndjson'], { status: 'complete' });
    const { rows } = await pool.query('select keys[1] as key from sweepfence.batch where pass = $1', [pass]);
    await measure('restore KEY', ['restore', rows[0].key], { restored: 1 });
    await measure(`restore --pass, ${trashed} keys`, ['restore', '--pass', String(pass)], { restored: trashed - 1 });
  }
  console.log(`${objects} objects`);
  console.table(table);
} finally {
  await pool.end();
  await cluster.destroy();
  rmSync(folder, { recursive: true, force: true });
}
