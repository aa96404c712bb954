import { buildSync } from 'esbuild';
import { inProject, PROJECT_ROOT } from '../setup/project.mjs';
import { OLDEST_BROWSERS } from './oldest-browsers';

/**
 * Writes `public/sw.js`, which every host serves as a plain file, and returns the files that went into it.
 * Its own page links `baseSheet`.
 */
export function bundleServiceWorker(baseSheet: string): string[] {
  const { metafile } = buildSync({
    absWorkingDir: PROJECT_ROOT,
    entryPoints: [inProject('app/soletra/_offline/worker/main.ts')],
    outfile: inProject('public/sw.js'),
    define: { 'process.env.NODE_ENV': '"production"', BASE_SHEET: JSON.stringify(baseSheet) },
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}
