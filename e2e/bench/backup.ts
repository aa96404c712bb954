// The time and peak memory of `varanda export` and `import` on the embedded store, for two numbers of players.
// Also what a start spends checking that store, and what syncing a write to the disk costs.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playSoletra } from '@/e2e/support/commands';
import { NO_KV } from '@/e2e/support/no-kv';
import { randomToken } from '@/lib/bytes';
import { addDays } from '@/lib/calendar/day';
import { FEATURES } from '@/lib/features';
import { playerKey, renewing } from '@/lib/player/account';
import { readPlayer } from '@/lib/player/player';
import { dailySource } from '@/lib/soletra/words/source';
import { openEmbeddedStore } from '@/lib/store/embedded';
import { inspectStore } from '@/lib/store/embedded-file.mjs';

const DAYS_PLAYED = 7;
const WORDS_A_DAY = 15;
const MOST_GROWTH = 1.5;
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

const folder = mkdtempSync(join(tmpdir(), 'varanda-bench-'));
const file = join(folder, 'all.jsonl');
const store = await openEmbeddedStore(folder, 'bulk');
const model = { store, features: FEATURES, cookie: randomToken() };
for (let ago = 0; ago < DAYS_PLAYED; ago++) {
  const today = addDays('2026-12-25', -ago);
  for (const typed of dailySource(today).puzzle.words.slice(0, WORDS_A_DAY))
    await playSoletra(model, dailySource(today), { type: 'guess', typed, today });
}
const write = renewing(await readPlayer(model, 'all'));

function measure(verb: string, dataDir: string, players: number): number {
  const start = performance.now();
  const env = { ...process.env, ...NO_KV, DATA_DIR: dataDir };
  const output = execFileSync(process.execPath, ['--import', REPORT_MEMORY, 'bin/varanda.mjs', verb, file], {
    env,
    encoding: 'utf8',
  });
  const megabytes = Number(output.trim().split('\n').at(-1)) / 1000;
  const seconds = (performance.now() - start) / 1000;
  console.log(
    `| ${verb} | ${players} | ${(statSync(file).size / 1e6).toFixed(0)} MB | ${seconds.toFixed(1)} s | ${megabytes.toFixed(0)} MB |`,
  );
  return megabytes;
}

const TIMED_WRITES = 1000;
for (const use of ['bulk', 'serve'] as const) {
  const timed = await openEmbeddedStore(join(folder, use), use);
  const times: number[] = [];
  for (let nth = 0; nth < TIMED_WRITES; nth++) {
    const start = performance.now();
    await timed.compareAndSet(playerKey(randomToken()), '', write);
    times.push(performance.now() - start);
  }
  const median = times.sort((a, b) => a - b)[TIMED_WRITES / 2];
  console.log(`A write, ${use === 'serve' ? 'synced' : 'not synced'}: ${median?.toFixed(2)} ms`);
}

let made = 0;
const memory: number[][] = [];
for (const players of [10_000, 100_000]) {
  for (; made < players; made++) await store.compareAndSet(playerKey(randomToken()), '', write);
  const start = performance.now();
  await inspectStore(folder);
  console.log(`Checking ${players} players: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  memory.push([measure('export', folder, players), measure('import', join(folder, `${players}`), players)]);
}
rmSync(folder, { recursive: true });
const [few = [], many = []] = memory;
if (many.some((megabytes, at) => megabytes > MOST_GROWTH * (few[at] ?? 0))) process.exitCode = 1;
