import { decodeText } from '../../decode';
import { type FileFault, MAX_FILE_BYTES } from './puzzle-faults';

/** A line that is not blank or filler. It is `ruled` when a run of dashes follows it. */
export type Line = { line: number; text: string; ruled: boolean };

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
const COLUMN_NAMES = /^"?palavras?"? ?[,;\t] ?"?(dicas?|pistas?|significados?|definição)"?( ?[,;\t].*)?$/i;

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

export function meaningfulLines(fileText: string): Line[] {
  const lines: Line[] = [];
  for (const [index, raw] of fileText.split(LINE_END).entries()) {
    const text = tidy(raw).replace(PADDING, '');
    const previous = lines.at(-1);
    if (RULE.test(text)) {
      if (previous) previous.ruled = true;
    } else if (!FILLER.test(text) && !COLUMN_NAMES.test(text))
      lines.push({ line: index + 1, text, ruled: false });
  }
  return lines;
}
