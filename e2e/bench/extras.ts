// npm run bench:extras. Fails if the extras or the clues outgrow their size or a lookup its time.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { fold } from '@/lib/soletra/rules/letters';
import { clueOf } from '@/lib/soletra/words/clues';
import { extraSpellings } from '@/lib/soletra/words/extras';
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
const lookUp = require(process.argv[1])[process.argv[2]];
const loaded = performance.now();
lookUp(process.argv[3]);
const lookupMs = performance.now() - loaded;
gc();
const heapMb = (process.memoryUsage().heapUsed - heap) / 1e6;
console.log(JSON.stringify({ loadMs: loaded - started, heapMb, lookupMs }));`;

const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

type Subject = { module: string; name: string; lookUp(key: string): unknown; keys: string[] };

function timeLookup({ lookUp }: Subject, key: string): number {
  const started = performance.now();
  lookUp(key);
  return performance.now() - started;
}

const coldStart = (bundle: string, { name }: Subject, key: string): ColdStart =>
  JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', '-e', COLD_START, bundle, name, key], {
      encoding: 'utf8',
    }),
  );

const row = (values: number[]): Record<string, string> => ({
  samples: String(values.length),
  median: quantile(values, 0.5).toFixed(3),
  p99: quantile(values, 0.99).toFixed(3),
});

function measure(subject: Subject, bundle: string): void {
  const { module, keys } = subject;
  // Bundled as a server has it, so that no TypeScript loader is timed.
  buildSync({ entryPoints: [module], outfile: bundle, bundle: true, minify: true, format: 'cjs' });
  const code = readFileSync(bundle);
  const gzipped = gzipSync(code).length;
  const stride = Math.ceil(keys.length / FRESH_PROCESSES);
  const cold = keys.filter((_, at) => at % stride === 0).map((key) => coldStart(bundle, subject, key));
  const first = cold.map(({ lookupMs }) => lookupMs);
  const warm = keys.map((key) => timeLookup(subject, key));
  console.log(`${module}: ${code.length} bytes, ${gzipped} gzipped`);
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
}

// Each word, its likely plural and its reverse: hits and misses.
const words = [...readWordBank(CONTENT_DIR).required].flatMap((word) => [
  word,
  `${word}s`,
  [...word].reverse().join(''),
]);
const SUBJECTS: Subject[] = [
  {
    module: 'lib/soletra/words/extras.ts',
    name: 'extraSpellings',
    lookUp: extraSpellings,
    keys: words.map(fold),
  },
  { module: 'lib/soletra/words/clues.ts', name: 'clueOf', lookUp: clueOf, keys: words },
];

const folder = mkdtempSync(join(tmpdir(), 'varanda-bench-'));
try {
  console.log(`${cpus()[0]?.model}, Node ${process.version}`);
  for (const subject of SUBJECTS) measure(subject, join(folder, `${subject.name}.cjs`));
} finally {
  rmSync(folder, { recursive: true });
}
