// Words that a phone can recognise and spell, but not read. Each is a salted digest of its key and then, if it has
// accents, its spelling masked by the rest of that digest.

import { bytesToHex, bytesToUtf8, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import { EXTRA_VERDICTS, type ExtraVerdict, type Lookup } from './guess';
import { type Answer, spellingsOf } from './puzzle';
import type { Outline } from './score';
import { sha256 } from './small-sha256';
import type { ListEntry } from './view';

const MARK_BYTES = 4;

function digestOf(letters: string, key: string): { mark: string; mask(bytes: Uint8Array): Uint8Array } {
  const digest = sha256(`soletra:${letters}:${key}`);
  const pad = digest.subarray(MARK_BYTES);
  return {
    mark: bytesToHex(digest.subarray(0, MARK_BYTES)),
    mask: (bytes) => bytes.map((byte, at) => byte ^ (pad[at % pad.length] ?? 0)),
  };
}

function sealWord(letters: string, { key, text }: Pick<Answer, 'key' | 'text'>): string {
  const { mark, mask } = digestOf(letters, key);
  return text === key ? mark : mark + bytesToHex(mask(utf8ToBytes(text)));
}

function openWord(
  letters: string,
  sealed: string[],
  key: string,
): { place: number; text: string } | undefined {
  const { mark, mask } = digestOf(letters, key);
  const place = sealed.findIndex((word) => word.startsWith(mark));
  const spelling = sealed[place]?.slice(mark.length);
  if (spelling === undefined) return undefined;
  return { place, text: spelling ? bytesToUtf8(mask(hexToBytes(spelling))) : key };
}

/** Both arrays are in the order of the word list. */
export type SealedPuzzle = Outline & { words: string[]; lengths: number[] };

const sealedBefore = new WeakMap<Answer[], SealedPuzzle>();

export function sealPuzzle(outline: Outline, answers: Answer[]): SealedPuzzle {
  const known = sealedBefore.get(answers);
  if (known?.letters === outline.letters) return known;
  const words = answers.map((answer) => sealWord(outline.letters, answer));
  const sealed = { ...outline, words, lengths: answers.map(({ key }) => key.length) };
  sealedBefore.set(answers, sealed);
  return sealed;
}

/** Each verdict heads its words, so a reason costs no bytes. They are sorted by digest, which tells nothing. */
export const sealDictionary = (
  letters: string,
  words: { key: string; text: string; verdict: ExtraVerdict }[],
): string[] =>
  EXTRA_VERDICTS.flatMap((heading) => [
    heading,
    ...words.flatMap((word) => (word.verdict === heading ? sealWord(letters, word) : [])).sort(),
  ]);

export function sealedReason(letters: string, realWords: string[], key: string): ExtraVerdict {
  const above = realWords.slice(0, openWord(letters, realWords, key)?.place ?? 0);
  return EXTRA_VERDICTS.filter((heading) => above.includes(heading)).at(-1) ?? 'extra';
}

/** `realWords` is the hive's sealed dictionary. */
export const sealedLookup = ({ letters, totalWords, words }: SealedPuzzle, realWords: string[]): Lookup => ({
  letters,
  totalWords,
  answer: (key) => openWord(letters, words, key)?.text,
  spellings(key) {
    const text = openWord(letters, realWords, key)?.text;
    return text ? spellingsOf(text) : [];
  },
});

export function sealedList({ letters, words, lengths }: SealedPuzzle, found: Answer[]): ListEntry[] {
  const byMark = new Map(found.map((answer) => [digestOf(letters, answer.key).mark, answer]));
  return lengths.map((length, place) => {
    const answer = byMark.get(words[place]?.slice(0, 2 * MARK_BYTES) ?? '');
    return answer ? { status: 'found', answer } : { status: 'hidden', length };
  });
}
