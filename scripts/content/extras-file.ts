import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const extrasPath = (contentDir: string): string => join(contentDir, 'words', 'extras.graph');

/** Edges hold positions, so the carriage returns that a Windows checkout may add have to go. */
export const readExtras = (contentDir: string): string =>
  readFileSync(extrasPath(contentDir), 'utf8').replaceAll('\r', '');
