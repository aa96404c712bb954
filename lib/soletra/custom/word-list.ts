import { fold, shapeFault, wordKey } from '../rules/letters';
import {
  barredCause,
  type Cause,
  clueCause,
  faultsAt,
  type Lexicon,
  type LineFault,
  MAX_WORD_LENGTH,
  MAX_WORDS,
  type PuzzleFault,
} from './puzzle-faults';
import { type Line, meaningfulLines, quote, textOf, unlisted, unwrap } from './puzzle-lines';

/** By spelling. Look one up with `Object.hasOwn`, for "constructor" has seven different letters. */
export type Clues = Record<string, string>;

/** A word as it was typed. */
export type Entry = { line: number; text: string; clue: string; doubt?: Cause };

/** `doubts` are the lines that could mean something else. `leftOver` are the words that were set aside. */
export type WordList = { words: string[]; clues?: Clues; doubts?: LineFault[]; leftOver?: Entry[] };

export type WordListReading = ({ ok: true } & WordList) | { ok: false; faults: PuzzleFault[] };

/** What a line's second cell holds where that is unclear: a clue, another word, or the word after its clue. */
export type SecondCell = 'clue' | 'word' | 'swapped';

/** `setsAside` leaves out the words that the hive cannot make, where they would otherwise be faults. */
export type ListOptions = { lexicon?: Lexicon; secondCell?: SecondCell; setsAside?: boolean };

/** A line cut at its first separator. The rest is either more words or a clue, and `cell` is its first cell. */
type Row = Line & { head: string; separator: string; rest: string; cell: string };

const FIRST_SEPARATOR = /^(.*?)(?: ?([:=,;\t(]| \p{Pd} ) ?(.*))?$/u;
const CLUE_MARK = /[:=(]/;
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

function rowOf(line: Line): Row {
  const [, head = '', separator = '', after = ''] = FIRST_SEPARATOR.exec(unlisted(line.text)) ?? [];
  const rest = separator === '(' ? after.replace(/\)\.?$/, '') : after;
  const cell = CLUE_MARK.test(separator)
    ? rest
    : (QUOTED_CELL.exec(rest)?.[0] ?? rest.split(separator)[0] ?? '');
  return { ...line, head, separator, rest, cell };
}

/** A clue gives itself away by its column's name, by a capital after a word without one, or by its length. */
const looksLikeClue = ({ hasClueColumn, head, cell }: Row): boolean =>
  hasClueColumn || (/^"?\p{Lu}/u.test(cell) && !/\p{Lu}/u.test(head)) || cell.split(' ').length > 2;

/** Every word that some lines list. `fits` says whether a word could be an answer. */
export function entriesOf(fits: (word: string) => boolean, lines: Line[], secondCell?: SecondCell): Entry[] {
  const rows = lines.map(rowOf);
  const allFit = (text: string): boolean => wordsIn(text).every(fits);
  // If later cells hold answers, the line is a list of words with a misfit among them.
  const goesOn = ({ rest, cell, separator }: Row): boolean =>
    rest
      .slice(cell.length)
      .split(separator)
      .some((later) => !/\p{L} \p{L}/u.test(later) && wordsIn(later).some(fits));
  // Each separator that is ever followed by something that is no answer, and whether that is plainly a clue.
  const isPlain = new Map<string, boolean>();
  for (const separator of new Set(rows.map((row) => row.separator))) {
    const own = rows.filter((row) => row.separator === separator && !goesOn(row));
    if (own.some(({ cell }) => !allFit(cell)))
      isPlain.set(separator, 2 * own.filter(looksLikeClue).length > own.length);
  }
  for (const mark of ':=(') isPlain.set(mark, true);

  return rows.flatMap((row) => {
    const { line, head, separator, rest, cell } = row;
    const entries = (text: string, clue = '', doubt?: Cause): Entry[] =>
      wordsIn(text).map((word) => ({ line, text: word, clue, doubt }));
    if (secondCell === 'swapped' && cell) return entries(cell, unwrap(head));
    const isQuoted = separator === ':' && QUOTED_CELL.test(rest);
    const headsWords = separator === ':' && !isQuoted && allFit(rest) && wordsIn(rest).length !== 1;
    if (HEADING.test(head) && (!allFit(head) || headsWords)) return entries(rest);
    // A count, or another spelling of the same word, is no clue.
    const heads = new Set(wordsIn(head).map(fold));
    const describes =
      heads.size > 0 && !/[\d:=()]/.test(cell) && wordsIn(cell).some((word) => !heads.has(fold(word)));
    const mayBeClue = isQuoted || (isPlain.has(separator) && (!allFit(cell) || describes) && !goesOn(row));
    if (!mayBeClue || (secondCell === 'word' && !isPlain.get(separator))) return entries(`${head} ${rest}`);
    // A comma or a dash may be part of the clue.
    const clue = unwrap(/[;\t]/.test(separator) || QUOTED_CELL.test(rest) ? cell : rest);
    if (!isPlain.get(separator)) return entries(head, clue, { code: 'clue-or-word' });
    return entries(head, clue, heads.size > 1 ? { code: 'shared-clue' } : undefined);
  });
}

/** Writes words and their clues so that they read back the same. */
export const listText = (entries: { text: string; clue?: string }[]): string =>
  entries.map(({ text, clue }) => (clue ? `${text}: ${quote(clue)}` : text)).join('\n');

function wordCause(letters: string, isHive: boolean, word: string): Cause | null {
  if (!/^\p{L}+$/u.test(word) || !/^[a-zç]+$/.test(fold(word))) return { code: 'not-a-word' };
  if (word.length > MAX_WORD_LENGTH) return { code: 'long-word', limit: MAX_WORD_LENGTH };
  const code = shapeFault(letters, wordKey(letters, word));
  return code && (isHive || code === 'short') ? { code } : null;
}

/** Whether a word's only fault is that this hive cannot make it. */
export const isMisfit = ({ code }: { code: string }): boolean =>
  ['short', 'no-centre', 'outside-letter', 'not-a-word'].includes(code);

/** Unless the letters are a proper hive, a word is judged only on what does not depend on them. */
export function readWords(
  letters: string,
  isHive: boolean,
  lines: Line[],
  { lexicon, secondCell, setsAside }: ListOptions,
): WordListReading {
  const all = entriesOf((word) => isPlayable(letters, word), lines, secondCell);
  if (all.length > MAX_WORDS) return { ok: false, faults: [{ code: 'too-many-words', limit: MAX_WORDS }] };
  const [entries, leftOver, faults]: [Entry[], Entry[], LineFault[]] = [[], [], []];
  for (const entry of all) {
    const cause =
      barredCause(entry.text, lexicon) ??
      wordCause(letters, isHive, entry.text) ??
      clueCause(entry.clue, lexicon);
    if (!cause) entries.push(entry);
    else if (setsAside && isMisfit(cause)) leftOver.push(entry);
    else faults.push(...faultsAt(entry, cause));
  }
  if (faults.length > 0) return { ok: false, faults };
  const spelling = ({ text }: Entry): string => text.toLowerCase().normalize('NFC');
  const clues = entries.filter(({ clue }) => clue).map((entry) => [spelling(entry), entry.clue] as const);
  const texts = new Map(lines.map(({ line, text }) => [line, text]));
  const doubts = all.flatMap(({ line, doubt }) =>
    faultsAt({ line, text: texts.get(line) ?? '' }, doubt ?? null),
  );
  return {
    ok: true,
    words: [...new Set(entries.map(spelling))],
    ...(clues.length > 0 && { clues: Object.fromEntries(clues) }),
    ...(doubts.length > 0 && { doubts }),
    ...(leftOver.length > 0 && { leftOver }),
  };
}

/** Reads a loose list of words, with or without clues, for a known hive. A blank text has no words. */
export function readWordList(letters: string, typed: string, lexicon?: Lexicon): WordListReading {
  const text = textOf(typed);
  return typeof text === 'string'
    ? readWords(letters, true, meaningfulLines(text), { lexicon })
    : { ok: false, faults: [text] };
}
