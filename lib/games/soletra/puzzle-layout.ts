import { fold, HIVE_SIZE, shapeFault, wordKey } from './letters';

/** A line that says something. It is `ruled` when a run of dashes follows it. */
export type Line = { number: number; text: string; ruled: boolean };

/** Which lines are which. Nothing is judged yet: the letters and the words may still be faulty. */
export type Layout = { title: Line[]; letters: Line; words: Line[] };

const MAX_TITLE_LINES = 3;
/** No sound line is this long, and normalising thousands of stacked accents takes seconds. */
const MAX_LINE_LENGTH = 200;
/** A lone word that has this many of a hive's letters is likelier a mistyped hive than a title. */
const NEAR_MISS_LETTERS = 5;

const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const DASHES = /^[\p{Pd}\u2212\u2500_=\s]+$/u;
const ELLIPSIS = /^[.…\s]+$/;
const SEPARATORS = /[\s,;.\p{Pd}]+/u;

/** The ellipsis keeps a clipped line from passing for a word or a hive. */
const clip = (text: string): string =>
  text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text;

export function meaningfulLines(fileText: string): Line[] {
  const lines: Line[] = [];
  for (const [index, raw] of fileText.split(LINE_END).entries()) {
    const text = raw
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim();
    const previous = lines.at(-1);
    if (DASHES.test(text)) {
      if (previous) previous.ruled = true;
    } else if (text !== '' && !ELLIPSIS.test(text)) {
      lines.push({ number: index + 1, text: clip(text), ruled: false });
    }
  }
  return lines;
}

const piecesOf = (line: Line): string[] => fold(line.text).split(SEPARATORS).filter(Boolean);

/** A line read as the hive: folded, and without whatever separates its letters. */
export const lettersOf = (line: Line): string => piecesOf(line).join('');

export const isPlainLetters = (folded: string): boolean => /^[a-zç]+$/.test(folded);

const isOnePiece = (line: Line): boolean => piecesOf(line).length === 1;

const isSpelledOut = (line: Line): boolean =>
  !isOnePiece(line) && piecesOf(line).every((piece) => piece.length === 1);

/** Dashes below it, or gaps between its letters, set a line apart from a word. */
const isMarked = (line: Line): boolean => line.ruled || isSpelledOut(line);

function isHive(line: Line): boolean {
  const letters = lettersOf(line);
  return isPlainLetters(letters) && letters.length === HIVE_SIZE && new Set(letters).size === HIVE_SIZE;
}

function countPlayable(hive: Line, words: Line[]): number {
  const letters = lettersOf(hive);
  return words.filter((word) => shapeFault(letters, wordKey(letters, word.text)) === null).length;
}

/** A title can itself be seven different letters, as "Soletra" is. The line below it then decides. */
function isTitleOf(first: Line, [second, ...words]: Line[]): boolean {
  if (!second || !isHive(second) || isSpelledOut(first)) return false;
  if (isSpelledOut(second)) return true;
  const isWordOfFirst = countPlayable(first, [second]) === 1;
  if (second.ruled && !first.ruled) return !isWordOfFirst || words.length > 0;
  if (isWordOfFirst || first.ruled !== second.ruled) return false;
  return countPlayable(second, words) > countPlayable(first, words);
}

/** Whether a line is a faulty hive, and the seven letters further down merely one of its pangrams. */
function isMistypedHive(line: Line, pangram: Line): boolean {
  if (isSpelledOut(line)) return true;
  if (!isOnePiece(line)) return false;
  const shared = [...lettersOf(pangram)].filter((letter) => lettersOf(line).includes(letter));
  return line.ruled || shared.length >= NEAR_MISS_LETTERS;
}

function findHive(lines: Line[], top: Line[]): Line | undefined {
  const hive = top.find(isHive);
  if (!hive) return undefined;
  const index = lines.indexOf(hive);
  if (isTitleOf(hive, lines.slice(index + 1))) return lines[index + 1];
  if (isMarked(hive)) return hive;
  const above = lines.slice(0, index);
  const followsWords = above.filter(isOnePiece).length > 1;
  return followsWords || above.some((line) => isMistypedHive(line, hive)) ? undefined : hive;
}

/** The line to blame when none is a proper hive. */
const likeliestAttempt = (top: Line[]): Line | undefined =>
  top.find(isSpelledOut) ??
  top.find((line) => line.ruled && isOnePiece(line)) ??
  top.find((line) => line.ruled) ??
  top.find(isOnePiece) ??
  top[0];

/** Splits a file's lines around its letters. Null when there are no lines. */
export function layOut(lines: Line[]): Layout | null {
  const top = lines.slice(0, MAX_TITLE_LINES + 1);
  const letters = findHive(lines, top) ?? likeliestAttempt(top);
  if (!letters) return null;
  const index = lines.indexOf(letters);
  return { title: lines.slice(0, index), letters, words: lines.slice(index + 1) };
}
