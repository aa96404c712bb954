import { fold, shapeFault, wordKey } from '../rules/letters';
import {
  barredCause,
  type Cause,
  clueCause,
  faultsAt,
  type Lexicon,
  MAX_WORD_LENGTH,
  MAX_WORDS,
  type PuzzleFault,
} from './puzzle-faults';
import { type Line, meaningfulLines, textOf, unlisted, unwrap } from './puzzle-lines';

/** By spelling. Look one up with `Object.hasOwn`, for "constructor" has seven different letters. */
export type Clues = Record<string, string>;

export type WordListReading =
  { ok: true; words: string[]; clues?: Clues } | { ok: false; faults: PuzzleFault[] };

/** A word as it was typed. */
type Entry = { line: number; text: string; clue: string };

/** A line cut at its first separator. The rest is either more words or a clue. */
type Row = { line: number; head: string; separator: string; rest: string };

const FIRST_SEPARATOR = /^(.*?)(?: ?([:=,;\t(]| \p{Pd} ) ?(.*))?$/u;
const BETWEEN_WORDS = /[\s,;:/|•·()]+|\.(?=\p{L})/u;
/** From a word's first letter or digit to its last, which leaves out quotes, emphasis and full stops. */
const WORD_PROPER = /[\p{L}\d\ufffd](?:.*[\p{L}\p{M}\d\ufffd])?/u;
const HEADING =
  /^[*_"]*((lista de )?palavras?( válidas)?|respostas?|lista|gabarito|(palavras (de|com) \d+ )?letras)[*_"]*$/i;
const QUOTED_CELL = /^"(?:[^"]|"")*"(?=[,;\t]|$)/;

function wordsIn(text: string): string[] {
  const words = text
    .split(BETWEEN_WORDS)
    .map((piece) => WORD_PROPER.exec(piece)?.[0] ?? '')
    .filter((piece) => !/^\d*[ºª]?$/.test(piece));
  return words.filter((word, index) => word !== 'e' || index === words.length - 1);
}

export const isPlayable = (letters: string, word: string): boolean =>
  shapeFault(letters, wordKey(letters, word)) === null;

function rowOf({ line, text }: Line): Row {
  const [, head = '', separator = '', rest = ''] = FIRST_SEPARATOR.exec(unlisted(text)) ?? [];
  return { line, head, separator, rest: separator === '(' ? rest.replace(/\)\.?$/, '') : rest };
}

const secondCell = ({ separator, rest }: Row): string =>
  (/[:=(]/.test(separator) ? undefined : (QUOTED_CELL.exec(rest)?.[0] ?? rest.split(separator)[0])) ?? rest;

/** If later cells hold playable words, the line is a word list with a typo and has no clue. */
const goesOn = (letters: string, row: Row): boolean =>
  row.rest
    .slice(secondCell(row).length)
    .split(row.separator)
    .some((cell) => !/\p{L} \p{L}/u.test(cell) && wordsIn(cell).some((word) => isPlayable(letters, word)));

/** What follows a separator is clues when, over the whole list, it is mostly not words of the hive. */
function clueSeparators(letters: string, rows: Row[]): Set<string> {
  const lead = new Map<string, number>();
  for (const row of rows)
    for (const word of wordsIn(secondCell(row)))
      lead.set(row.separator, (lead.get(row.separator) ?? 0) + (isPlayable(letters, word) ? -1 : 1));
  return new Set([':', '=', '(', ...[...lead].flatMap(([separator, by]) => (by > 1 ? [separator] : []))]);
}

/** Whether the text after a line's first word can be its clue, and is not a count, a spelling or more words. */
function describes(letters: string, row: Row): boolean {
  const keys = wordsIn(row.head).map((word) => wordKey(letters, word));
  const cell = secondCell(row);
  return (
    keys.length > 0 &&
    !/[\d:=()]/.test(cell) &&
    wordsIn(cell).some((word) => !keys.includes(wordKey(letters, word)))
  );
}

/** Every word that some lines list, playable or not. */
export function entriesOf(letters: string, lines: Line[]): Entry[] {
  const rows = lines.map(rowOf);
  const beforeClues = clueSeparators(letters, rows);
  return rows.flatMap((row) => {
    const { line, head, separator, rest } = row;
    const entries = (text: string, clue = ''): Entry[] =>
      wordsIn(text).map((word) => ({ line, text: word, clue }));
    const fits = (text: string): boolean => wordsIn(text).every((word) => isPlayable(letters, word));
    const isQuoted = separator === ':' && QUOTED_CELL.test(rest);
    const headsWords = (): boolean =>
      separator === ':' && !isQuoted && fits(rest) && wordsIn(rest).length !== 1;
    if (HEADING.test(head) && (!fits(head) || headsWords())) return entries(rest);
    const isClue =
      isQuoted ||
      (beforeClues.has(separator) &&
        (!fits(secondCell(row)) || describes(letters, row)) &&
        !goesOn(letters, row));
    // A comma or a dash may be part of the clue.
    const clue = /[;\t]/.test(separator) || QUOTED_CELL.test(rest) ? secondCell(row) : rest;
    return isClue ? entries(head, unwrap(clue)) : entries(`${head} ${rest}`);
  });
}

function wordCause(letters: string, isHive: boolean, word: string): Cause | null {
  if (!/^\p{L}+$/u.test(word) || !/^[a-zç]+$/.test(fold(word))) return { code: 'not-a-word' };
  if (word.length > MAX_WORD_LENGTH) return { code: 'long-word', limit: MAX_WORD_LENGTH };
  const code = shapeFault(letters, wordKey(letters, word));
  return code && (isHive || code === 'short') ? { code } : null;
}

/** Unless the letters are a proper hive, a word is judged only on what does not depend on them. */
export function readWords(
  letters: string,
  isHive: boolean,
  lines: Line[],
  lexicon?: Lexicon,
): WordListReading {
  const entries = entriesOf(letters, lines);
  if (entries.length > MAX_WORDS)
    return { ok: false, faults: [{ code: 'too-many-words', limit: MAX_WORDS }] };
  const faults = entries.flatMap((entry) =>
    faultsAt(
      entry,
      barredCause(entry.text, lexicon) ??
        wordCause(letters, isHive, entry.text) ??
        clueCause(entry.clue, lexicon),
    ),
  );
  if (faults.length > 0) return { ok: false, faults };
  const spelling = ({ text }: Entry): string => text.toLowerCase().normalize('NFC');
  const clues = entries.filter(({ clue }) => clue).map((entry) => [spelling(entry), entry.clue] as const);
  return {
    ok: true,
    words: [...new Set(entries.map(spelling))],
    ...(clues.length > 0 && { clues: Object.fromEntries(clues) }),
  };
}

/** Reads a loose list of words, with or without clues, for a known hive. A blank text has no words. */
export function readWordList(letters: string, typed: string, lexicon?: Lexicon): WordListReading {
  const text = textOf(typed);
  return typeof text === 'string'
    ? readWords(letters, true, meaningfulLines(text), lexicon)
    : { ok: false, faults: [text] };
}
