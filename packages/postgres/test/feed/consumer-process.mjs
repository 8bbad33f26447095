// A consumer to be killed. What it writes to its file is its whole effect, and comes before the acknowledgement.
import { appendFileSync } from 'node:fs';
import { openFeed } from '@sweepfence/postgres';
import pg from 'pg';

const [connectionString, consumer, file] = process.argv.slice(2);
const pool = new pg.Pool({ connectionString });
const feed = await openFeed(pool, { consumer, lease: '1s', pollInterval: '10ms', batchSize: 20 });
process.on('disconnect', () => process.exit());
for await (const change of feed) {
  appendFileSync(file, `${String(change.new.id)} ${String(change.new.n)}\n`);
  process.send('delivered');
  if (Number(change.position) % 5 === 0) await feed.ack(change);
}
