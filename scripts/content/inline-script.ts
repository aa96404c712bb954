import { buildSync } from 'esbuild';
import { inProject } from '../setup/project.mjs';
import { OLDEST_BROWSERS } from './oldest-browsers';

/** A module and its imports, as the text of one small classic script. Its JSX builds DOM nodes, without React. */
export const inlineScript = (path: string): string =>
  buildSync({
    entryPoints: [inProject(path)],
    bundle: true,
    minify: true,
    charset: 'utf8',
    alias: { 'react/jsx-runtime': inProject('app/soletra/_board/dom-jsx.ts') },
    target: OLDEST_BROWSERS,
    write: false,
  })
    .outputFiles.map(({ text }) => text.trim())
    .join('');
