import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';
import { inProject } from '../setup/project.mjs';
import { OLDEST_BROWSERS } from './oldest-browsers';

/**
 * Each `NAME.sheet.css` under `app` is a sheet that `<Styles>` can name. Writes them to `public/estilo`
 * under names that change with them, and gives them by name.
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
    const file = `${name}-${createHash('sha256').update(css).digest('hex').slice(0, 10)}.css`;
    writeFileSync(`${folder}/${file}`, css);
    return [name, { href: `/estilo/${file}`, css }];
  });
  return Object.fromEntries(sheets);
}
