import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Day, isDay } from '@/lib/calendar/day';
import type { PuzzleFault } from '@/lib/soletra/custom/puzzle-faults';
import { readPuzzleFile } from '@/lib/soletra/custom/puzzle-file';
import { HIVE_SIZE, MIN_WORD_LENGTH } from '@/lib/soletra/rules/letters';
import type { Puzzle } from '@/lib/soletra/rules/puzzle';
import { ContentError } from './files';

export const puzzlePath = (contentDir: string, day: Day): string => join(contentDir, 'soletra', `${day}.txt`);

function causeOf(fault: PuzzleFault): string {
  switch (fault.code) {
    case 'not-text':
      return 'is not a plain text file';
    case 'too-large':
      return `is larger than ${fault.limit} bytes`;
    case 'too-many-words':
      return `has more than ${fault.limit} words`;
    case 'empty':
      return 'is empty';
    case 'two-ways':
      return 'has two lines that could be the letters; put dashes under the right one';
    case 'no-hive':
    case 'no-bank-words':
      return 'has letters but no words';
    case 'offensive':
      return 'is offensive';
    case 'long-clue':
      return `has a clue of more than ${fault.limit} characters`;
    case 'long-title':
      return `makes a title of more than ${fault.limit} characters`;
    case 'not-letters':
      return `should be ${HIVE_SIZE} letters and nothing else`;
    case 'letter-count':
      return `has ${fault.count} letters instead of ${HIVE_SIZE}`;
    case 'repeated-letter':
      return `repeats the letter ${fault.letter}`;
    case 'not-a-word':
      return 'is not a single word made of letters';
    case 'long-word':
      return `has more than ${fault.limit} letters`;
    case 'clue-or-word':
    case 'shared-clue':
      return 'is unclear; write one word on each line';
    case 'long-heading':
      return 'begins a heading that is too long for a title';
    case 'short':
      return `has fewer than ${MIN_WORD_LENGTH} letters`;
    case 'no-centre':
      return 'lacks the centre letter';
    case 'outside-letter':
      return 'uses a letter outside the seven';
  }
}

const describe = (name: string, fault: PuzzleFault): string =>
  'line' in fault ? `${name}:${fault.line}: "${fault.text}" ${causeOf(fault)}` : `${name}: ${causeOf(fault)}`;

/** Every day's puzzle, in date order. Throws with every fault of every file. */
export function readPuzzleFolder(contentDir: string): Map<Day, Puzzle> {
  const folder = join(contentDir, 'soletra');
  const puzzles = new Map<Day, Puzzle>();
  const problems: string[] = [];
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  // Hidden files belong to editors and file managers.
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    const name = `content/soletra/${entry.name}`;
    const day = entry.name.replace(/\.txt$/, '');
    if (entry.isDirectory() || day === entry.name || !isDay(day)) {
      problems.push(`${name}: should be a file named YYYY-MM-DD.txt after a real date`);
      continue;
    }
    const bytes = readFileSync(join(folder, entry.name));
    // Rich text is made of plain characters, so the reader would take its markup for words.
    if (bytes.toString('latin1', 0, 5) === '{\\rtf') {
      problems.push(describe(name, { code: 'not-text', kind: 'rtf' }));
      continue;
    }
    const reading = readPuzzleFile(bytes);
    if (!reading.ok) problems.push(...reading.faults.map((fault) => describe(name, fault)));
    else if (reading.doubts) problems.push(...reading.doubts.map((doubt) => describe(name, doubt)));
    else if (reading.puzzle.words.length === 0) problems.push(describe(name, { code: 'no-bank-words' }));
    else puzzles.set(day, reading.puzzle);
  }
  if (problems.length > 0) throw new ContentError(problems);
  return new Map([...puzzles].sort(([a], [b]) => (a < b ? -1 : 1)));
}
