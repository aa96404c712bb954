// npm run bench:extras. Fails if the extras outgrow their size or a lookup its time.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { extraSpellings } from '@/lib/content/extras';
import { fold } from '@/lib/games/soletra/letters';
import { CONTENT_DIR } from '../../scripts/content/files';
import { readWordBank } from '../../scripts/content/word-bank';

const MAX_GZIPPED_BYTES = 1_000_000;
const MAX_LOOKUP_MS = 1;
const FRESH_PROCESSES = 40;

type ColdStart = { loadMs: number; heapMb: number; lookupMs: number };

const COLD_START = `
gc();
const heap = process.memoryUsage().heapUsed;
const started = performance.now();
const { extraSpellings } = require(process.argv[1]);
const loaded = performance.now();
extraSpellings(process.argv[2]);
const lookupMs = performance.now() - loaded;
gc();
const heapMb = (process.memoryUsage().heapUsed - heap) / 1e6;
console.log(JSON.stringify({ loadMs: loaded - started, heapMb, lookupMs }));`;

const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

function timeLookup(key: string): number {
  const started = performance.now();
  extraSpellings(key);
  return performance.now() - started;
}

function coldStart(bundle: string, key: string): ColdStart {
  return JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', '-e', COLD_START, bundle, key], { encoding: 'utf8' }),
  );
}

/** Bundled as a server has it, so that no TypeScript loader is timed. */
function writeBundle(path: string): void {
  buildSync({
    entryPoints: ['lib/content/extras.ts'],
    outfile: path,
    bundle: true,
    minify: true,
    format: 'cjs',
  });
}

// Each word, its likely plural and its reverse: hits and misses.
const keys = [...readWordBank(CONTENT_DIR).required]
  .map(fold)
  .flatMap((key) => [key, `${key}s`, [...key].reverse().join('')]);
const folder = mkdtempSync(join(tmpdir(), 'varanda-bench-'));
try {
  const bundle = join(folder, 'extras.cjs');
  writeBundle(bundle);
  const code = readFileSync(bundle);
  const gzipped = gzipSync(code).length;
  const stride = Math.ceil(keys.length / FRESH_PROCESSES);
  const cold = keys.filter((_, at) => at % stride === 0).map((key) => coldStart(bundle, key));
  const first = cold.map(({ lookupMs }) => lookupMs);
  const warm = keys.map(timeLookup);
  const row = (values: number[]): Record<string, string> => ({
    samples: String(values.length),
    median: quantile(values, 0.5).toFixed(3),
    p99: quantile(values, 0.99).toFixed(3),
  });
  console.log(`${cpus()[0]?.model}, Node ${process.version}: ${code.length} bytes, ${gzipped} gzipped`);
  console.table({
    'first lookup, ms': row(first),
    'later lookups, ms': row(warm),
    'module load, ms': row(cold.map(({ loadMs }) => loadMs)),
    'heap kept, MB': row(cold.map(({ heapMb }) => heapMb)),
  });
  // The median of the fresh processes, because their slowest measures the machine's other work.
  const slowest = Math.max(quantile(first, 0.5), quantile(warm, 0.99));
  if (gzipped > MAX_GZIPPED_BYTES || slowest >= MAX_LOOKUP_MS) {
    console.error(`The limits are ${MAX_GZIPPED_BYTES} bytes gzipped and ${MAX_LOOKUP_MS} ms a lookup.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
