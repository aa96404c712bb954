// An edit holds only what its author changed, so a repeated or an outdated one undoes nothing else.
import { accept, type Result, refuse } from '../../result';
import { answersOf } from '../rules/puzzle';
import {
  clueCause,
  faultsAt,
  type Lexicon,
  MAX_FILE_BYTES,
  MAX_WORDS,
  type PuzzleFault,
  titleCause,
} from './puzzle-faults';
import { formatPuzzleFile } from './puzzle-file';
import { tidy } from './puzzle-lines';
import { readTerms, type Terms, type TermsFault } from './terms';
import { readWordList } from './word-list';

export type Written = {
  title: string;
  letters: string;
  words: string[];
  clues: [string, string][];
  /** The author's words that this hive cannot make, as a list for the next puzzle. */
  leftOver?: string;
} & Partial<Terms>;

/** An edit as it was typed. `added` is a loose word list. A blank clue restores the site's own definition. */
export type Edit = {
  title?: string;
  removed: string[];
  added: string;
  clues: [string, string][];
  /** Blank removes the goal or the last day. */
  goal?: string;
  lastDay?: string;
};

export type EditFault = PuzzleFault | { code: 'no-words' } | TermsFault;

export const defaultTitle = (letters: string): string => `Desafio ${letters.toUpperCase()}`;

export const fileOf = ({ title, letters, words, clues }: Written): string =>
  formatPuzzleFile({ letters, words }, title, Object.fromEntries(clues));

const bytesOf = (written: Written): number => new TextEncoder().encode(fileOf(written)).length;

const oneLine = (text: string): string => tidy(text.replace(/\p{Cc}/gu, ' '));

export function edited(before: Written, edit: Edit, lexicon: Lexicon): Result<Written, EditFault[]> {
  const { letters } = before;
  const removed = new Set(edit.removed);
  const title = edit.title === undefined ? before.title : oneLine(edit.title) || defaultTitle(letters);
  const clues = edit.clues
    .filter(([word]) => !removed.has(word))
    .map(([word, clue]): [string, string] => [word, oneLine(clue)]);
  const added = readWordList(letters, edit.added, lexicon);
  // A clue for a word that another tab has taken out brings the word back.
  const listed = new Set(before.words);
  const missing = clues.flatMap(([word, clue]) => (clue && !listed.has(word) ? word : []));
  const restored = readWordList(letters, missing.join('\n'), lexicon);
  const faults = [
    ...faultsAt({ line: null, text: title }, title === before.title ? null : titleCause(title, lexicon)),
    ...(added.ok ? (added.doubts ?? []) : added.faults),
    ...(restored.ok ? [] : restored.faults),
    ...clues.flatMap(([word, clue]) => faultsAt({ line: null, text: word }, clueCause(clue, lexicon))),
  ];
  if (!added.ok || !restored.ok || faults.length > 0) return refuse(faults);

  const words = new Set([
    ...before.words.filter((word) => !removed.has(word)),
    ...restored.words,
    ...added.words,
  ]);
  if (words.size === 0) return refuse([{ code: 'no-words' }]);
  if (words.size > MAX_WORDS) return refuse([{ code: 'too-many-words', limit: MAX_WORDS }]);
  const terms = readTerms(edit, answersOf({ letters, words: [...words] }).length);
  if (!terms.ok) return refuse([terms.refusal]);
  const latest = new Map([...before.clues, ...clues, ...Object.entries(added.clues ?? {})]);
  const after = {
    title,
    letters,
    words: [...words],
    clues: [...latest].filter(([word, clue]) => clue && words.has(word)),
    ...terms.state,
  };
  const isTooLarge = bytesOf(after) > Math.max(MAX_FILE_BYTES, bytesOf(before));
  return isTooLarge ? refuse([{ code: 'too-large', limit: MAX_FILE_BYTES }]) : accept(after);
}
