import { decodeText } from './decode';
import { announcedKind, type BinaryKind } from './document-kind';
import { fold, HIVE_SIZE, type ShapeFault, shapeFault, wordKey } from './letters';
import type { Puzzle } from './puzzle';
import { isPlainLetters, type Line, layOut, lettersOf, meaningfulLines } from './puzzle-layout';

export const MAX_FILE_BYTES = 100_000;
export const MAX_WORDS = 2_000;
export const MAX_WORD_LENGTH = 30;
export const MAX_TITLE_LENGTH = 60;
const MAX_QUOTE_LENGTH = 80;
const CONTROL_CHARACTER = /[^\P{Cc}\t\n\v\f\r\u0085]/u;

/** What is wrong with the file as a whole. Such a fault comes alone. */
export type FileFault =
  | { code: 'not-text'; kind: BinaryKind }
  | { code: 'too-large'; limit: number }
  | { code: 'too-many-words'; limit: number }
  | { code: 'empty' };

type Cause =
  | { code: 'long-title'; limit: number }
  | { code: 'not-letters' }
  | { code: 'letter-count'; count: number }
  | { code: 'repeated-letter'; letter: string }
  | { code: 'not-a-word' }
  | { code: 'long-word'; limit: number }
  | { code: ShapeFault };

/** What is wrong with one line. Lines count from 1, blank ones included, as in an editor. */
export type LineFault = Cause & { line: number; text: string };

export type PuzzleFault = FileFault | LineFault;

export type PuzzleReading =
  { ok: true; puzzle: Puzzle; title: string | null } | { ok: false; faults: PuzzleFault[] };

function faultsAt(line: Line | undefined, cause: Cause | null): LineFault[] {
  if (!line || !cause) return [];
  const characters = [...line.text];
  const isLong = characters.length > MAX_QUOTE_LENGTH;
  const text = isLong ? `${characters.slice(0, MAX_QUOTE_LENGTH).join('')}…` : line.text;
  return [{ ...cause, line: line.number, text }];
}

const titleCause = (title: string): Cause | null =>
  [...title].length > MAX_TITLE_LENGTH ? { code: 'long-title', limit: MAX_TITLE_LENGTH } : null;

function lettersCause(letters: string): Cause | null {
  if (!isPlainLetters(letters)) return { code: 'not-letters' };
  if (letters.length !== HIVE_SIZE) return { code: 'letter-count', count: letters.length };
  const letter = [...letters].find((each, index) => letters.indexOf(each) !== index);
  return letter ? { code: 'repeated-letter', letter } : null;
}

/** Without a hive, a word is judged only on what does not depend on one. */
function wordCause(letters: string | null, spelling: string): Cause | null {
  if (!/^\p{L}+$/u.test(spelling) || !isPlainLetters(fold(spelling))) return { code: 'not-a-word' };
  if (spelling.length > MAX_WORD_LENGTH) return { code: 'long-word', limit: MAX_WORD_LENGTH };
  const code = shapeFault(letters ?? '', wordKey(letters ?? '', spelling));
  return code && (letters !== null || code === 'short') ? { code } : null;
}

/** People who type a list often end its lines with a comma or a full stop. */
const spellingOf = (line: Line): string =>
  line.text
    .toLowerCase()
    .normalize('NFC')
    .replace(/[,;.]$/, '');

const plainText = (text: string | null): string | FileFault =>
  text === null || CONTROL_CHARACTER.test(text) ? { code: 'not-text', kind: 'other' } : text;

function textOf(input: Uint8Array | string): string | FileFault {
  const tooLarge: FileFault = { code: 'too-large', limit: MAX_FILE_BYTES };
  if (typeof input === 'string') {
    if (input.length > MAX_FILE_BYTES) return tooLarge;
    if (new TextEncoder().encode(input).length > MAX_FILE_BYTES) return tooLarge;
    return plainText(input);
  }
  // The kind comes before the size: a smaller photo would not help.
  const kind = announcedKind(input);
  if (kind) return { code: 'not-text', kind };
  if (input.length > MAX_FILE_BYTES) return tooLarge;
  return plainText(decodeText(input));
}

const refuse = (fault: FileFault): PuzzleReading => ({ ok: false, faults: [fault] });

/** Reads a puzzle file as people save and type it. Seven letters alone are a puzzle with no words. */
export function readPuzzleFile(input: Uint8Array | string): PuzzleReading {
  const text = textOf(input);
  if (typeof text !== 'string') return refuse(text);
  const layout = layOut(meaningfulLines(text));
  if (!layout) return refuse({ code: 'empty' });
  if (layout.words.length > MAX_WORDS) return refuse({ code: 'too-many-words', limit: MAX_WORDS });

  const titleLines = layout.title.map((line) => line.text);
  const title = titleLines.join(' ').normalize('NFC');
  const letters = lettersOf(layout.letters);
  const hiveCause = lettersCause(letters);
  const faults = [
    ...faultsAt(layout.title[0], titleCause(title)),
    ...faultsAt(layout.letters, hiveCause),
    ...layout.words.flatMap((line) =>
      faultsAt(line, wordCause(hiveCause ? null : letters, spellingOf(line))),
    ),
  ];
  if (faults.length > 0) return { ok: false, faults };
  const words = [...new Set(layout.words.map(spellingOf))];
  return { ok: true, puzzle: { letters, words }, title: title || null };
}

export const formatPuzzleFile = ({ letters, words }: Puzzle): string =>
  `${[letters, '---', ...words].join('\n')}\n`;
