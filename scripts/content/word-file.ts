import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@/lib/decode';
import { MAX_WORD_LENGTH } from '@/lib/soletra/custom/puzzle-faults';
import { MIN_WORD_LENGTH } from '@/lib/soletra/rules/letters';
import { ContentError } from './files';

export const WORD = new RegExp(`^[a-zàáâãçéêíóôõúü]{${MIN_WORD_LENGTH},${MAX_WORD_LENGTH}}$`);
export const EXPECTED_WORD = `one word of ${MIN_WORD_LENGTH} to ${MAX_WORD_LENGTH} lower-case letters`;

/** A line that is not blank, with its file and number for error messages. */
export type Line = { text: string; number: number; place: string };

/** The lines of a file in `content/words`, in any usual encoding and with any line ends. */
export function readWordFile(contentDir: string, file: string): Line[] {
  const name = `content/words/${file}`;
  const text = decodeText(readFileSync(join(contentDir, 'words', file)));
  if (text === null) throw new ContentError([`${name}: is not a plain text file`]);
  return text
    .normalize('NFC')
    .split(/\r*\n|\r/)
    .map((line, index) => ({ text: line.trim(), number: index + 1, place: `${name}:${index + 1}` }))
    .filter((line) => line.text !== '');
}
