// What becomes of a text sent to make a puzzle: one puzzle, several for its author to choose from, or a refusal.
import { answersOf } from '../rules/puzzle';
import { bestHives, readLesson } from './lesson';
import { LEXICON } from './lexicon';
import { defaultTitle, type Written } from './puzzle-edit';
import type { PuzzleFault } from './puzzle-faults';
import { type Given, type PuzzleReading, readPuzzleFile, type Taken } from './puzzle-file';
import { isMisfit, listText, type SecondCell } from './word-list';

/** A puzzle that the text could make. `own` are the author's words in it, and `leftOut` those that are not. */
export type Proposal = {
  kind: SecondCell | 'as-read' | 'fitting' | 'hive';
  written: Written;
  own: string[];
  leftOut: string[];
};

export type Draft =
  | { status: 'clear'; written: Written }
  | {
      status: 'lesson' | 'unclear' | 'refused';
      faults: PuzzleFault[];
      proposals: Proposal[];
      taken?: Taken;
      choices?: Taken[];
    };

function writtenOf({ puzzle, title, clues = {}, leftOver }: PuzzleReading & { ok: true }): Written {
  const usable = leftOver?.filter(({ text }) => /^\p{L}{4,}$/u.test(text)) ?? [];
  return {
    title: title ?? defaultTitle(puzzle.letters),
    ...puzzle,
    clues: Object.entries(clues),
    ...(usable.length > 0 && { leftOver: listText(usable) }),
  };
}

function propose(kind: Proposal['kind'], text: string, given: Given): Proposal[] {
  const reading = readPuzzleFile(text, { ...given, lexicon: LEXICON });
  if (!reading.ok) return [];
  const { letters, words: own } = reading.puzzle;
  const words = [...new Set([...own, ...(kind === 'hive' ? LEXICON.bankWords(letters) : [])])];
  const leftOut = [...new Set(reading.leftOver?.map((entry) => entry.text))];
  return [{ kind, written: { ...writtenOf(reading), words }, own, leftOut }];
}

export const sizeOf = ({ written }: Proposal): number => answersOf(written).length;

export function draftPuzzle(text: string, given: Pick<Given, 'title' | 'letters' | 'chosen'>): Draft {
  const reading = readPuzzleFile(text, { ...given, lexicon: LEXICON });
  const readAs = (secondCell: SecondCell): Proposal[] =>
    propose(secondCell, text, { ...given, secondCell, setsAside: true });
  if (reading.ok) {
    const { doubts: faults } = reading;
    if (!faults) return { status: 'clear', written: writtenOf(reading) };
    const isTwoWays = faults.some(({ code }) => code === 'clue-or-word');
    const proposals = isTwoWays ? [...readAs('clue'), ...readAs('word')] : propose('as-read', text, given);
    return { status: 'unclear', faults, proposals };
  }

  const { faults, taken, choices } = reading;
  const mayBeLesson = !given.letters?.trim() && !given.chosen && taken;
  const lesson = mayBeLesson ? readLesson(text, LEXICON) : null;
  if (lesson) {
    const [list, title] = [listText(lesson.entries), given.title || lesson.title];
    const offers = bestHives(lesson.entries.map((entry) => entry.text));
    const proposals = offers.flatMap(({ letters }) =>
      propose('hive', list, { title, letters, setsAside: true }),
    );
    if (proposals.length > 0) return { status: 'lesson', faults: [], proposals };
    // The letters are ours, so only the author's own faults are reported, such as an offensive word.
    const refusal =
      offers[0] &&
      readPuzzleFile(list, { title, letters: offers[0].letters, setsAside: true, lexicon: LEXICON });
    return {
      status: 'refused',
      faults: refusal && !refusal.ok ? refusal.faults : [{ code: 'no-hive' }],
      proposals,
    };
  }
  if (!faults.every(isMisfit)) return { status: 'refused', faults, proposals: [], taken, choices };
  const swapped = readAs('swapped').filter(({ leftOut }) => leftOut.length === 0);
  if (swapped.length > 0) return { status: 'unclear', faults: [], proposals: swapped };
  return {
    status: 'refused',
    faults,
    proposals: propose('fitting', text, { ...given, setsAside: true }),
    taken,
    choices,
  };
}
