import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';
import { z } from 'zod';
import { inProject } from '../setup/project.mjs';
import { writeIfChanged } from './files';

const PAINTER = inProject('content/generated/draw-posters.cjs');
const DRAWN = inProject('content/generated/posters.json');

const posters = z.record(z.string(), z.string());

/** Draws the fixed link previews with the site's own code, and gives them in base64 by digest. */
export async function drawPosters(): Promise<Record<string, string>> {
  buildSync({
    entryPoints: [inProject('app/previa/build.ts')],
    outfile: PAINTER,
    bundle: true,
    platform: 'node',
    jsx: 'automatic',
    external: ['next', 'react', 'react-dom', 'libsql'],
    // Under this condition, the `server-only` package is empty.
    conditions: ['react-server'],
  });
  const { drawInvitations } = createRequire(import.meta.url)(PAINTER);
  const known = existsSync(DRAWN) ? posters.parse(JSON.parse(readFileSync(DRAWN, 'utf8'))) : {};
  const drawn = posters.parse(await drawInvitations(known));
  writeIfChanged(DRAWN, JSON.stringify(drawn));
  return drawn;
}
