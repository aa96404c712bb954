import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';
import { inProject } from '../setup/project.mjs';
import { OLDEST_BROWSERS } from './oldest-browsers';

/** Writes a file to `public/estilo` under a name that changes with its text, and gives its address. */
export function publishLasting(name: string, extension: string, text: string): string {
  const href = `/estilo/${name}-${createHash('sha256').update(text).digest('hex').slice(0, 10)}.${extension}`;
  writeFileSync(inProject(`public${href}`), text);
  return href;
}

/**
 * Each `NAME.sheet.css` under `app` is a sheet that `<Styles>` can name. Empties `public/estilo`, writes
 * them there, and gives them by name.
 */
export function bundleStyles(): Record<string, { href: string; css: string }> {
  const folder = inProject('public/estilo');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const { outputFiles } = buildSync({
    absWorkingDir: inProject('app'),
    entryPoints: ['./**/*.sheet.css'],
    entryNames: '[name]',
    outdir: folder,
    external: ['*.woff2'],
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    write: false,
  });
  const sheets = outputFiles.map(({ path, text: css }) => {
    const name = basename(path, '.sheet.css');
    return [name, { href: publishLasting(name, 'css', css), css }];
  });
  return Object.fromEntries(sheets);
}
