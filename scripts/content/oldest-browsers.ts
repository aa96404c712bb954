import { readFileSync } from 'node:fs';
import { inProject } from '../setup/project.mjs';

const { browserslist }: { browserslist: string[] } = JSON.parse(
  readFileSync(inProject('package.json'), 'utf8'),
);

/** The `browserslist` that Next compiles for, as esbuild's targets: "ios_saf 15" is "ios15". */
export const OLDEST_BROWSERS: string[] = browserslist.map((browser) => browser.replace(/(_saf)? /, ''));
