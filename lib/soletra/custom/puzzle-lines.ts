import { decodeText } from '../../decode';
import { type FileFault, MAX_FILE_BYTES } from './puzzle-faults';

/** A line that is not blank or filler. It is `ruled` when a run of dashes follows it, and `hasClueColumn` under a sheet's header. */
export type Line = { line: number; text: string; ruled: boolean; hasClueColumn?: boolean };

const CONTROL_CHARACTER = /[^\P{Cc}\t\n\v\f\r\u0085]/u;
const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
/** Joiners and tags stay where they hold an emoji together. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic}|[\u{e0020}-\u{e007f}])\p{Cf}/gu;
/** Normalising thousands of stacked accents takes seconds. */
const STACKED_ACCENTS = /\p{M}{9,}/gu;
/** A spreadsheet's empty cells. The lookbehind keeps a long run from being scanned again at each step. */
const PADDING = /^(?:[\s,;]|""(?=[,;\t]))+|(?<![\s,;]|[,;\t]"")(?:[\s,;]|(?<=[,;\t])"")+$/g;
const RULE = /^["']*[\p{Pd}\u2212\u2500_=*][\p{Pd}\u2212\u2500_=*\s"]*$/u;
/** Nothing, an ellipsis, a chat's code fence, or a spreadsheet's note of its separator. */
const FILLER = /^([.…\s"]*|```(csv|te?xt)?|sep=.?)$/;
/** A sheet's last cell with a line break in it. The break moves to the row's end, so later lines keep their numbers. */
const CELL_OF_TWO_LINES = /([,;\t]"[^"\r\n]+)\r?\n([^"\r\n]+")(?=[\r\n]|$)/g;
const WORD_COLUMN = /^palavras?$/i;
const CLUE_COLUMN = /^(dicas?|pistas?|significados?|definição)$/i;

/** Text as it is kept: composed, without invisible characters, and with single spaces. Tabs part cells. */
export const tidy = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(STACKED_ACCENTS, '\ufffd')
    .normalize('NFC')
    .replace(/\s+/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
    .trim();

/** A title or a clue without the quotes of a spreadsheet or the emphasis of a chat. */
export function unwrap(text: string): string {
  const quoted = /^"((?:[^"]|"")*)"$/.exec(text)?.[1]?.replaceAll('""', '"');
  return tidy((quoted ?? text.replace(/^([*_]{1,2})([^*_]+)\1$/, '$2')).replaceAll('\t', ' '));
}

export const quote = (text: string): string => `"${tidy(text).replaceAll('"', '""')}"`;

/** A line without its bullet or its number in a list. */
export const unlisted = (text: string): string =>
  text.replace(/^[^\p{L}\d([]*(?:\(?\d{1,4}[ºª°]?[^\p{L}\d]+)?(?:[a-z]\) )?/u, '');

/** The text of a paste or a file, or why there is none. */
export function textOf(input: Uint8Array | string): string | FileFault {
  const isTyped = typeof input === 'string';
  const bytes = isTyped ? new TextEncoder().encode(input.slice(0, MAX_FILE_BYTES + 1)) : input;
  if (bytes.length > MAX_FILE_BYTES) return { code: 'too-large', limit: MAX_FILE_BYTES };
  const text = isTyped ? input : decodeText(input);
  return text === null || CONTROL_CHARACTER.test(text) ? { code: 'not-text', kind: 'other' } : text;
}

type Columns = { separator: string; word: number; clue: number; count: number };

const cellsOf = (row: string, separator: string): string[] =>
  [...(row + separator).matchAll(new RegExp(`("(?:[^"]|"")*"|[^${separator}]*)${separator}`, 'g'))].map(
    ([, cell = '']) => unwrap(tidy(cell)),
  );

/** The columns that a sheet's header names, or null if this row is no header. */
function columnsOf(row: string, nextRow = ''): Columns | null {
  const separator = /palavra/i.test(row) && /[,;\t]/.exec(row)?.[0];
  if (!separator) return null;
  const names = cellsOf(row, separator);
  const word = names.findIndex((name) => WORD_COLUMN.test(name));
  const clue = names.findIndex((name) => CLUE_COLUMN.test(name));
  const count = names.filter(Boolean).length;
  const isAboveCells = names[word]?.startsWith('P') && count > 1 && nextRow.includes(separator);
  return word >= 0 && (clue >= 0 || isAboveCells) ? { separator, word, clue, count } : null;
}

/** A sheet's row as a word and its clue, whatever the order and number of its columns. */
function inOrder(row: string, { separator, word, clue, count }: Columns): string {
  if ((word === 0 && clue === 1 && count === 2) || !row.includes(separator)) return row;
  const cells = cellsOf(row, separator);
  if (cells.filter(Boolean).length < 2) return row;
  return cells[word] && cells[clue] ? `${cells[word]}: ${quote(cells[clue])}` : (cells[word] ?? '');
}

export function meaningfulLines(fileText: string): Line[] {
  const lines: Line[] = [];
  const rows = fileText.replace(CELL_OF_TWO_LINES, '$1 $2\n').split(LINE_END);
  let columns: Columns | null = null;
  for (const [index, row] of rows.entries()) {
    const header: Columns | null = columns ? null : columnsOf(row, rows[index + 1]);
    columns ??= header;
    const text = tidy(columns ? inOrder(row, columns) : row).replace(PADDING, '');
    const previous = lines.at(-1);
    if (RULE.test(text)) {
      if (previous) previous.ruled = true;
    } else if (!header && !FILLER.test(text))
      lines.push({ line: index + 1, text, ruled: false, hasClueColumn: columns !== null });
  }
  return lines;
}
