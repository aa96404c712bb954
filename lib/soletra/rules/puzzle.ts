import { alphabetically, HIVE_SIZE, wordKey } from './letters';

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

export type WordKind = 'palindrome' | 'perfect-pangram' | 'pangram' | 'plain';

export const BONUS_POINTS = { palindrome: 20, 'perfect-pangram': 50, pangram: 30 } as const;

export const isPangram = (key: string): boolean => key.length >= HIVE_SIZE && new Set(key).size === HIVE_SIZE;

export function wordKind(key: string): WordKind {
  if (key[0] === key[key.length - 1] && key === [...key].reverse().join('')) return 'palindrome';
  if (!isPangram(key)) return 'plain';
  return key.length === HIVE_SIZE ? 'perfect-pangram' : 'pangram';
}

export function wordPoints(key: string): number {
  const kind = wordKind(key);
  return kind === 'plain' ? key.length : BONUS_POINTS[kind];
}
