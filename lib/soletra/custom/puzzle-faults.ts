import type { ShapeFault } from '../rules/letters';

export const MAX_FILE_BYTES = 100_000;
export const MAX_WORDS = 2_000;
export const MAX_WORD_LENGTH = 30;
export const MAX_TITLE_LENGTH = 60;
export const MAX_CLUE_LENGTH = 100;
const MAX_QUOTE_LENGTH = 80;
/** The longest emoji, a family or a flag, take this many UTF-16 units. */
const MAX_CHARACTER_UNITS = 16;

/** Knowledge of the language, which rules cannot import. The owner's own files are read without it. */
export type Lexicon = {
  isWord: (text: string) => boolean;
  /** Finds a word that no word list may hold. */
  barredIn: (text: string) => string | undefined;
  /** Finds an offensive word in a title or a clue, where more words are refused. */
  offensiveIn: (text: string) => string | undefined;
  bankWords: (letters: string) => string[];
};

export type BinaryKind = 'word' | 'spreadsheet' | 'rtf' | 'pdf' | 'image' | 'other';

/** A fault of the whole text. When there is one, no other fault is reported. */
export type FileFault =
  | { code: 'not-text'; kind: BinaryKind }
  | { code: 'too-large'; limit: number }
  | { code: 'too-many-words'; limit: number }
  | { code: 'empty' }
  | { code: 'two-ways' }
  | { code: 'no-hive' }
  | { code: 'no-bank-words' };

/** Why a line that could be read is shown to its author before it is believed. */
type Doubt = 'clue-or-word' | 'shared-clue' | 'long-heading';

export type Cause =
  | { code: 'long-title'; limit: number }
  | { code: 'not-letters' }
  | { code: 'letter-count'; count: number }
  | { code: 'repeated-letter'; letter: string }
  | { code: 'not-a-word' }
  | { code: 'long-word'; limit: number }
  | { code: 'long-clue'; limit: number }
  | { code: 'offensive'; word: string }
  | { code: ShapeFault }
  | { code: Doubt };

/** Lines count from 1, blank ones included, as in an editor. What came in a field of its own has no line. */
export type Place = { line: number | null; text: string };

export type LineFault = Cause & Place;

export type PuzzleFault = FileFault | LineFault;

export function faultsAt({ line, text }: Place, cause: Cause | null): LineFault[] {
  if (!cause) return [];
  const quoted = [...text.slice(0, 2 * MAX_QUOTE_LENGTH)].slice(0, MAX_QUOTE_LENGTH).join('');
  return [{ ...cause, line, text: quoted === text ? text : `${quoted}…` }];
}

const offence = (word?: string): Cause | null => (word ? { code: 'offensive', word } : null);

export const barredCause = (word: string, lexicon?: Lexicon): Cause | null =>
  offence(lexicon?.barredIn(word));

export const offensiveCause = (text: string, lexicon?: Lexicon): Cause | null =>
  offence(lexicon?.offensiveIn(text));

/** Counts characters as people see them, so an emoji is one. */
const isLongerThan = (limit: number, text: string): boolean =>
  text.length > limit &&
  (text.length > limit * MAX_CHARACTER_UNITS || [...new Intl.Segmenter().segment(text)].length > limit);

export const titleCause = (title: string, lexicon?: Lexicon): Cause | null =>
  isLongerThan(MAX_TITLE_LENGTH, title)
    ? { code: 'long-title', limit: MAX_TITLE_LENGTH }
    : offensiveCause(title, lexicon);

export const clueCause = (clue: string, lexicon?: Lexicon): Cause | null =>
  isLongerThan(MAX_CLUE_LENGTH, clue)
    ? { code: 'long-clue', limit: MAX_CLUE_LENGTH }
    : offensiveCause(clue, lexicon);
