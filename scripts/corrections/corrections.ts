// A file of corrections, and what it does to the word lists.
import { join } from 'node:path';
import { alphabetically, fold, HIVE_SIZE } from '@/lib/soletra/rules/letters';
import { MAX_CLUE_LENGTH, readClues } from '../content/clues-file';
import { ContentError, writeIfChanged } from '../content/files';
import { readWordBank, type WordBank } from '../content/word-bank';
import { EXPECTED_WORD, readWordFile, WORD } from '../content/word-file';

export type Correction = { word: string; isRequired: boolean; clue: string };

export function clueFault(word: string, clue: string): string | null {
  if (clue.length > MAX_CLUE_LENGTH)
    return `its clue has ${clue.length} characters; the limit is ${MAX_CLUE_LENGTH}`;
  if (/["\p{Cc}\uFFFD]/u.test(clue)) return 'its clue has a straight quote or a damaged character';
  return fold(clue).includes(fold(word)) ? 'its clue contains it' : null;
}

/** What may follow the word: nothing after "-", and after "+" a tab and one clue. */
function restFault(isRequired: boolean, rest: string): string | null {
  if (rest === '') return null;
  if (/(^|\s)(#|\/\/)/.test(rest)) return 'a note needs a line of its own, starting with "#"';
  if (!isRequired) return '"-" takes one word and nothing after it; give each word its own line';
  if (!/^\s*\t/.test(rest))
    return '"+" takes one word; give each word its own line, and put a tab before a clue';
  if (/^\s*[-+–−]/.test(rest)) return 'its clue starts with a sign; give each correction its own line';
  return rest.trim().includes('\t') ? 'has a second tab; only one clue may follow the word' : null;
}

function wordFault({ word, isRequired }: Correction, { required, rare, barred }: WordBank): string | null {
  if (!WORD.test(word)) return `should be "+" or "-", and then ${EXPECTED_WORD}`;
  if (isRequired && new Set(fold(word)).size > HIVE_SIZE) return 'fits no hive';
  if (isRequired)
    return barred.has(word) ? 'is in sensitive.txt or offensive.txt; take it out of there first' : null;
  if (required.has(word) || rare.has(word) || barred.has(word)) return null;
  const accented = [...required].find((other) => fold(other) === fold(word));
  return `is in no word list, so no puzzle asks for it; ${accented ? `did you mean "${accented}"?` : 'check its spelling'}`;
}

function repeatFault(one: Correction, earlier: Correction | undefined): string | null {
  if (!earlier) return null;
  if (earlier.isRequired !== one.isRequired) return 'is both required and let off';
  return earlier.clue && one.clue && earlier.clue !== one.clue ? 'has another clue on an earlier line' : null;
}

/** Throws with every faulty line. */
export function readCorrections(text: string, contentDir: string): Correction[] {
  const bank = readWordBank(contentDir);
  const corrections = new Map<string, Correction>();
  const problems: string[] = [];
  for (const [at, line] of text
    .normalize('NFC')
    .split(/\r*\n|\r/)
    .map((one) => one.trim())
    .entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const [, sign, typed = '', rest = ''] = /^([-+–−])\s*(\S+)(.*)$/.exec(line) ?? [];
    const one = {
      word: typed.toLowerCase(),
      isRequired: sign === '+',
      clue: rest.trim().replace(/\s+/g, ' '),
    };
    const earlier = corrections.get(one.word);
    const fault =
      restFault(one.isRequired, rest) ??
      wordFault(one, bank) ??
      repeatFault(one, earlier) ??
      clueFault(one.word, one.clue);
    if (fault) problems.push(`line ${at + 1}, "${line}": ${fault}`);
    else if (!earlier?.clue) corrections.set(one.word, one);
  }
  if (problems.length > 0) throw new ContentError(problems);
  if (corrections.size === 0) throw new ContentError(['The file has no corrections.']);
  return [...corrections.values()];
}

export function lackingClues(corrections: Correction[], contentDir: string): Correction[] {
  const clues = readClues(contentDir);
  return corrections.filter(({ word, isRequired, clue }) => isRequired && !clue && !clues.has(word));
}

/** Safe to repeat. A word that is no longer required keeps its definition, for the days that already list it. */
export function applyCorrections(corrections: Correction[], contentDir: string): void {
  const { everyday, barred } = readWordBank(contentDir);
  const wordsThat = (isRequired: boolean): string[] =>
    corrections
      .filter((one) => one.isRequired === isRequired && !barred.has(one.word))
      .map(({ word }) => word);
  const [required, rare] = [wordsThat(true), wordsThat(false)];
  const write = (file: string, lines: string[]): boolean =>
    writeIfChanged(join(contentDir, 'words', file), `${lines.join('\n')}\n`);
  function change(file: string, added: string[], removed: string[]): void {
    const before = readWordFile(contentDir, file).map(({ text }) => text);
    const after = new Set([...before.filter((word) => !removed.includes(word)), ...added]);
    if (after.size !== before.length || before.some((word) => !after.has(word)))
      write(file, [...after].sort(alphabetically));
  }
  change(
    'known.txt',
    required.filter((word) => !everyday.has(word)),
    rare,
  );
  change('everyday.txt', [], rare);
  change('rare.txt', rare, required);

  const written = corrections
    .filter(({ clue }) => clue)
    .map(({ word, clue }): [string, string] => [word, clue]);
  const clues = [...new Map([...readClues(contentDir), ...written])].sort(([a], [b]) => alphabetically(a, b));
  if (written.length > 0)
    write(
      'clues.tsv',
      clues.map((row) => row.join('\t')),
    );
}
