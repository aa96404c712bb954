import { alphabetically, wordKey } from './letters';
import { isPangram, type WordKind, wordKind, wordPoints } from './scoring';

/** Seven folded letters, the centre first, and the valid words as they are spelt. */
export type Puzzle = { letters: string; words: string[] };

/** One word to find. Spellings that differ only by accent share it: its text is then "sumo/sumô". */
export type Answer = { key: string; text: string; points: number; kind: WordKind; pangram: boolean };

export const SPELLING_SEPARATOR = '/';

export const spellingsOf = (text: string): string[] => text.split(SPELLING_SEPARATOR);

export const keyOfText = (letters: string, text: string): string =>
  wordKey(letters, spellingsOf(text)[0] ?? text);

export function toAnswer(letters: string, text: string): Answer {
  const key = keyOfText(letters, text);
  return { key, text, points: wordPoints(key), kind: wordKind(key), pangram: isPangram(key) };
}

const inListOrder = (a: Answer, b: Answer): number =>
  a.key.length - b.key.length || alphabetically(a.text, b.text);

const workedOut = new WeakMap<Puzzle, Answer[]>();

/** A puzzle's answers, by length and then alphabetically. */
export function answersOf(puzzle: Puzzle): Answer[] {
  const answers = workedOut.get(puzzle) ?? workOut(puzzle);
  workedOut.set(puzzle, answers);
  return answers;
}

function workOut({ letters, words }: Puzzle): Answer[] {
  const spellingsByKey = new Map<string, Set<string>>();
  for (const word of words) {
    const key = wordKey(letters, word);
    spellingsByKey.set(key, (spellingsByKey.get(key) ?? new Set<string>()).add(word));
  }
  return [...spellingsByKey.values()]
    .map((spellings) => toAnswer(letters, [...spellings].sort(alphabetically).join(SPELLING_SEPARATOR)))
    .sort(inListOrder);
}
