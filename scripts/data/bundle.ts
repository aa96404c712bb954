import { buildSync } from 'esbuild';
import { inProject } from '../setup/project.mjs';

export function bundleDataCommand(): void {
  buildSync({
    entryPoints: [inProject('scripts/data/command.ts')],
    outfile: inProject('content/generated/data-command.mjs'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['libsql', 'zod', '@vercel/kv'],
  });
}
