import { HIVE_SIZE } from '../rules/letters';
import type { Puzzle } from '../rules/puzzle';
import { chooseLayout, repeatOf } from './puzzle-choice';
import {
  type Cause,
  faultsAt,
  offensiveCause,
  type Place,
  type PuzzleFault,
  titleCause,
} from './puzzle-faults';
import { centreNoted, isHive, layoutsOf, lettersIn } from './puzzle-layout';
import { type Line, meaningfulLines, quote, textOf, tidy, unwrap } from './puzzle-lines';
import { type Clues, type ListOptions, listText, readWords, type WordList } from './word-list';

/** The form's own fields, which override the text. `chosen` is the letters of one of a refusal's `choices`. */
export type Given = { title?: string; letters?: string; chosen?: string } & ListOptions;

/** What was, or could be, taken for the letters, and the title that goes with it. */
export type Taken = { line: number | null; letters: string; title: string };

export type PuzzleReading =
  | ({ ok: true; puzzle: Puzzle; title: string | null } & Omit<WordList, 'words'>)
  | { ok: false; faults: PuzzleFault[]; taken?: Taken; choices?: Taken[] };

type Parts = Place & { letters: string; above: Line[]; below: Line[] };

export const TITLE_LABEL = /^[*_"]?t[ií]tulo[*_"]? ?[:;\t][*_]? ?/i;

function titleOf({ above }: Parts, given: Given): Place & { isCut?: boolean } {
  const text = tidy(given.title?.replace(/\p{Cc}/gu, ' ') ?? '');
  if (text) return { line: null, text };
  const pieces = above.map((line) => unwrap(line.text.replace(TITLE_LABEL, '')));
  const [line, whole] = [above[0]?.line ?? null, pieces.join(' ').trim()];
  const isCut = pieces.length > 1 && titleCause(whole) !== null;
  return { line, text: isCut ? (pieces[0] ?? '') : whole, isCut };
}

function lettersCause(letters: string): Cause | null {
  if (!/^[a-zç]+$/.test(letters)) return { code: 'not-letters' };
  if (letters.length !== HIVE_SIZE) return { code: 'letter-count', count: letters.length };
  const letter = [...letters].find((each, index) => letters.indexOf(each) !== index);
  return letter ? { code: 'repeated-letter', letter } : null;
}

const takenOf = (parts: Parts, given: Given): Taken => ({
  line: parts.line,
  letters: parts.letters,
  title: titleOf(parts, given).text,
});

function judge(parts: Parts, given: Given): PuzzleReading {
  const { letters } = parts;
  const { lexicon } = given;
  const title = titleOf(parts, given);
  const list = readWords(letters, isHive(letters), parts.below, given);
  const faults = [
    ...faultsAt(title, titleCause(title.text, lexicon)),
    ...faultsAt(parts, lettersCause(letters) ?? offensiveCause(letters, lexicon)),
    ...(list.ok ? [] : list.faults),
  ];
  const taken = takenOf(parts, given);
  if (!list.ok || faults.length > 0) return { ok: false, faults, taken };
  const doubts = [...faultsAt(title, title.isCut ? { code: 'long-heading' } : null), ...(list.doubts ?? [])];
  const words =
    list.words.length === 0 && !list.leftOver && lexicon ? lexicon.bankWords(letters) : list.words;
  if (words.length === 0 && lexicon) return { ok: false, faults: [{ code: 'no-bank-words' }], taken };
  return {
    ok: true,
    puzzle: { letters, words },
    title: title.text || null,
    ...(list.clues && { clues: list.clues }),
    ...(list.leftOver && { leftOver: list.leftOver }),
    ...(doubts.length > 0 && { doubts }),
  };
}

/** The ways to part a text into title, letters and words, the likeliest first. */
function partsOf(lines: Line[], given: Given): [Parts?, Parts?] {
  const layouts = layoutsOf(lines, given.lexicon);
  const text = tidy(given.letters ?? '');
  if (!text) {
    const chosen = layouts.find(({ letters }) => letters === given.chosen);
    return chosen ? [chosen] : chooseLayout(layouts);
  }
  const note = centreNoted(text);
  const { letters } = lettersIn(note?.text ?? text, note?.centre);
  const titleLines = Number(TITLE_LABEL.test(lines[0]?.text ?? ''));
  const { above, below } = repeatOf(letters, layouts) ?? {
    above: lines.slice(0, titleLines),
    below: lines.slice(titleLines),
  };
  return [{ line: null, text, letters, above, below }];
}

/** Reads a puzzle as people save and type it. Seven letters alone get the lexicon's words, or none without one. */
export function readPuzzleFile(input: Uint8Array | string, given: Given = {}): PuzzleReading {
  const text = textOf(input);
  if (typeof text !== 'string') return { ok: false, faults: [text] };
  const [likeliest, other] = partsOf(meaningfulLines(text), given);
  if (!likeliest) return { ok: false, faults: [{ code: 'empty' }] };
  const reading = judge(likeliest, given);
  if (!other) return reading;
  const [taken, choice] = [takenOf(likeliest, given), takenOf(other, given)];
  return reading.ok
    ? { ok: false, faults: [{ code: 'two-ways' }], choices: [taken, choice] }
    : { ...reading, choices: [choice] };
}

/** Writes a file that reads back as the same puzzle. Labels and quotes keep a title or clue unambiguous. */
export function formatPuzzleFile(
  { letters, words }: Puzzle,
  title?: string | null,
  clues: Clues = {},
): string {
  const isLabelled = title || Object.keys(clues).length > 0;
  const head = [
    ...(title ? [`Título: ${quote(title)}`] : []),
    isLabelled ? `Letras: ${[...letters.toUpperCase()].join(' ')}` : letters,
  ];
  const list = listText(words.map((text) => ({ text, clue: Object.hasOwn(clues, text) ? clues[text] : '' })));
  return `${[...head, '---', ...(list ? [list] : [])].join('\n')}\n`;
}
