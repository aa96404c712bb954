import { buildSync } from 'esbuild';
import { inProject } from '../setup/project.mjs';
import { OLDEST_BROWSERS } from './oldest-browsers';

/** Writes `public/sw.js`, which every host serves as a plain file. Its own page links `baseSheet`. */
export function bundleServiceWorker(baseSheet: string): void {
  buildSync({
    entryPoints: [inProject('app/_offline/worker/main.ts')],
    outfile: inProject('public/sw.js'),
    define: { 'process.env.NODE_ENV': '"production"', BASE_SHEET: JSON.stringify(baseSheet) },
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
  });
}
