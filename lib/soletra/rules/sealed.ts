// Words that a phone can recognise and spell, but not read. Each is a salted digest of its key and then, if it has
// accents, its spelling masked by further digests of it.

import murmur from '@emotion/hash';
import { bytesToHex, bytesToUtf8, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import { isInflection, type Lookup, type RealWord } from './guess';
import { type Answer, SPELLING_SEPARATOR, spellingsOf } from './puzzle';
import type { Outline } from './score';
import type { ListEntry } from './view';

const MARK_LENGTH = 8;

/** The digest is not cryptographic. Trying a dictionary would reverse any digest of such short words. */
function digestOf(letters: string, key: string): { mark: string; mask(bytes: Uint8Array): Uint8Array } {
  const digest = (nth: number): number => Number.parseInt(murmur(`${nth}:${letters}:${key}`), 36);
  return {
    mark: digest(-1).toString(16).padStart(MARK_LENGTH, '0'),
    mask: (bytes) => bytes.map((byte, at) => byte ^ digest(at)),
  };
}

/** Each run of the key's own letters becomes one control character, its length. */
const shortened = (key: string, text: string): string =>
  text
    .replace(/./gs, (letter, at: number) => (letter === key[at] ? '\0' : letter))
    .replace(/\0{1,31}/g, (run) => String.fromCharCode(run.length));

const spelledOut = (key: string, short: string): string =>
  [...short].reduce(
    (text, sign) => text + (sign < ' ' ? key.slice(text.length, text.length + sign.charCodeAt(0)) : sign),
    '',
  );

function sealWord(letters: string, { key, text }: Pick<Answer, 'key' | 'text'>): string {
  const { mark, mask } = digestOf(letters, key);
  return text === key ? mark : mark + bytesToHex(mask(utf8ToBytes(shortened(key, text))));
}

function openWord(
  letters: string,
  sealed: string[],
  key: string,
): { index: number; text: string } | undefined {
  const { mark, mask } = digestOf(letters, key);
  const index = sealed.findIndex((word) => word.startsWith(mark));
  const spelling = sealed[index]?.slice(mark.length);
  if (spelling === undefined) return undefined;
  return { index, text: spelling ? spelledOut(key, bytesToUtf8(mask(hexToBytes(spelling)))) : key };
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

/** A phone may have cached a dictionary from an earlier release, so the headings keep their text and order. */
const SECTIONS: [heading: string, verdict: RealWord['verdict']][] = [
  ['extra', 'extra'],
  ['extra-plural', 'plural'],
  ['extra-conjugated', 'conjugated'],
  ['extra-rare', 'extra-known'],
];

/** Words are grouped under their verdict to save bytes, and sorted by digest so that the order reveals nothing. */
export const sealDictionary = (letters: string, words: (RealWord & { key: string })[]): string[] =>
  SECTIONS.flatMap(([heading, verdict]) => [
    heading,
    ...words
      .filter((word) => word.verdict === verdict)
      // A refused word is never shown, so it needs no accents.
      .map(({ key, spellings }) =>
        sealWord(letters, { key, text: isInflection(verdict) ? key : spellings.join(SPELLING_SEPARATOR) }),
      )
      .sort(),
  ]);

/** `realWords` is the hive's sealed dictionary. */
export const sealedLookup = ({ letters, totalWords, words }: SealedPuzzle, realWords: string[]): Lookup => ({
  letters,
  totalWords,
  answer: (key) => openWord(letters, words, key)?.text,
  realWord(key) {
    const word = openWord(letters, realWords, key);
    if (!word) return undefined;
    const above = realWords.slice(0, word.index);
    const section = SECTIONS.filter(([heading]) => above.includes(heading)).pop();
    return section && { verdict: section[1], spellings: spellingsOf(word.text) };
  },
});

export function sealedList({ letters, words, lengths }: SealedPuzzle, found: Answer[]): ListEntry[] {
  const byMark = new Map(found.map((answer) => [digestOf(letters, answer.key).mark, answer]));
  return lengths.map((length, index) => {
    const answer = byMark.get(words[index]?.slice(0, MARK_LENGTH) ?? '');
    return answer ? { status: 'found', answer } : { status: 'hidden', length };
  });
}
