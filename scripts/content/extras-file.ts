import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fold } from '@/lib/soletra/rules/letters';
import { findSpellings } from '@/lib/soletra/words/word-graph';

export const extrasPath = (contentDir: string): string => join(contentDir, 'words', 'extras.graph');

/** Edges hold positions, so the carriage returns that a Windows checkout may add have to go. */
export const readExtras = (contentDir: string): string =>
  readFileSync(extrasPath(contentDir), 'utf8').replaceAll('\r', '');

export const missingFrom = (packed: string, words: string[]): string[] =>
  words.filter((word) => !findSpellings(packed, fold(word)).includes(word));
