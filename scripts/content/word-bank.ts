import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@/lib/games/soletra/decode';
import { MIN_WORD_LENGTH } from '@/lib/games/soletra/letters';
import { MAX_WORD_LENGTH } from '@/lib/games/soletra/puzzle-file';
import { ContentError } from './files';

export type WordBank = {
  /** The words that puzzles ask for. */
  required: Set<string>;
  /** The easier of those. */
  everyday: Set<string>;
  /** Sensitive and offensive words, which are never an answer. */
  barred: Set<string>;
  /** Accepted as extras only. */
  sensitive: Set<string>;
  /** Never accepted. */
  offensive: Set<string>;
};

const WORD = new RegExp(`^[a-zàáâãçéêíóôõúü]{${MIN_WORD_LENGTH},${MAX_WORD_LENGTH}}$`);
const EXPECTED = `one word of ${MIN_WORD_LENGTH} to ${MAX_WORD_LENGTH} lower-case letters`;

function readList(contentDir: string, list: string): string[] {
  const name = `content/words/${list}.txt`;
  const text = decodeText(readFileSync(join(contentDir, 'words', `${list}.txt`)));
  if (text === null) throw new ContentError([`${name}: is not a plain text file`]);
  const lines = text
    .normalize('NFC')
    .split('\n')
    .map((line) => line.trim());
  const problems = lines.flatMap((line, index) =>
    line === '' || WORD.test(line) ? [] : [`${name}:${index + 1}: "${line}" should be ${EXPECTED}`],
  );
  if (problems.length > 0) throw new ContentError(problems);
  return lines.filter(Boolean);
}

/** A barred spelling outranks the other lists, so that barring a word takes one line. */
export function readWordBank(contentDir: string): WordBank {
  const offensive = new Set(readList(contentDir, 'offensive'));
  const sensitive = new Set(readList(contentDir, 'sensitive').filter((word) => !offensive.has(word)));
  const barred = new Set([...sensitive, ...offensive]);
  const allowed = (list: string): string[] => readList(contentDir, list).filter((word) => !barred.has(word));
  const everyday = new Set(allowed('everyday'));
  return { required: new Set([...everyday, ...allowed('known')]), everyday, barred, sensitive, offensive };
}
