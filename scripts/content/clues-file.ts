import { ContentError } from './files';
import { EXPECTED_WORD, readWordFile, WORD } from './word-file';

/** Two lines beside the hive on the narrowest phone. */
export const MAX_CLUE_LENGTH = 60;

/** A spreadsheet may part its cells with semicolons or commas, and pads its rows with empty ones. */
const ROW = /^([^\t;,]*)[\t;,]*(.*?)(?:[\s;,]|(?<=[\t;,])"")*$/s;

/** A spreadsheet quotes a cell that has a comma or a quote in it. */
const cellText = (cell: string): string =>
  cell
    .trim()
    .replace(/^"((?:[^"]|"")*)"$/, (_, inner: string) => inner.replaceAll('""', '"'))
    .trim();

function faultOf(word: string, clue: string, firstLine: number | undefined): string | null {
  if (!WORD.test(word)) return `should be ${EXPECTED_WORD}, then a tab and its clue`;
  if (firstLine) return `already has a clue, on line ${firstLine}`;
  if (clue === '') return 'has no clue after it';
  if (clue.includes('\t')) return 'has more than two columns';
  if (clue.split('"').length % 2 === 0) return 'has an unclosed quote; a clue takes one line';
  if (/[\p{Cc}\uFFFD]/u.test(clue)) return 'has a damaged character in its clue; save the file as UTF-8';
  if (clue.length > MAX_CLUE_LENGTH)
    return `has a clue of ${clue.length} characters; the limit is ${MAX_CLUE_LENGTH}`;
  return null;
}

/** Each spelling's clue. Throws with every faulty line. */
export function readClues(contentDir: string): Map<string, string> {
  const clues = new Map<string, string>();
  const definitionOf = new Map<string, number>();
  const problems: string[] = [];
  for (const { text, number, place } of readWordFile(contentDir, 'clues.tsv')) {
    const [firstCell = '', clue = ''] = (ROW.exec(text) ?? []).slice(1).map(cellText);
    const word = firstCell.toLowerCase();
    if (word === '' && clue === '') continue;
    const fault = faultOf(word, clue, definitionOf.get(word));
    if (fault) problems.push(`${place}: "${firstCell}" ${fault}`);
    clues.set(word, clue.replace(/\s+/g, ' '));
    if (!definitionOf.has(word)) definitionOf.set(word, number);
  }
  if (problems.length > 0) throw new ContentError(problems);
  return clues;
}
