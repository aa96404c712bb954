// Finds the pupils' names in a list as a teacher pastes or exports it. She checks the result before anything is stored.

import { parse } from 'csv-parse/sync';
import { decodeText } from '../../decode';
import { tidyName } from '../../player/names';
import { accept, type Result, refuse } from '../../result';
import { MAX_MEMBERS } from '../roster';
import { isParticle, plain } from './short-names';

export const LIST_LIMITS = { bytes: 100_000, rows: 500, nameLength: 100, nameWords: 12 };

export type ListFault = 'too-big' | 'not-text' | 'no-names' | 'too-many-names' | 'unclear-columns';

/** `skipped` has the lines that were not taken for names, such as a title. */
export type ClassList = { names: string[]; skipped: string[] };

const NAME_HEADING =
  /^((primeiro )?nomes?( completo| civil)?( d[oa]s?( ?\(a\))?)? ?)?(alun[oa]s?|estudantes?|discentes?|educandos?)?( ?\(as?\)|\/a)?:?$|^(first |full )?name$/;
const SURNAME_HEADING = /^(sobrenome|ultimo nome|last name)$/;
const TITLE =
  /^(escola|colegio|instituto|centro|secretaria|prefeitura|turma|classe|lista|relacao|chamada|diario|prof|professora?|disciplina|ensino|turno|total|alun[oa]s|nomes)\b/;

const isNameHeading = (cell: string): boolean => cell !== '' && NAME_HEADING.test(plain(cell));

/** The name in a cell, without its number, bullet or remark. It is '' if the cell holds something else. */
function nameIn(cell: string): string {
  if (cell.length > 2 * LIST_LIMITS.nameLength || /^\d+ ?[ºª°o] ?(ano|s[ée]rie|\p{L}$)/iu.test(cell))
    return '';
  const name = cell
    .replace(/^(n[º°.] ?(?=\d))?(\d+[º°ª]?|[^\p{L}])*/iu, '')
    .replace(/( ?\(| [-–—] ).*$/, '')
    .replace(/[^\p{L}\p{M}]+$/u, '');
  const isShort = name.length <= LIST_LIMITS.nameLength && name.split(' ').length <= LIST_LIMITS.nameWords;
  return isShort && /^\p{L}[\p{L}\p{M} .'’-]+$/u.test(name) && !TITLE.test(plain(name)) ? name : '';
}

/** Capitalises a name that is all in one case. Any other is left as it was written. */
function capitalised(name: string): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  return name
    .toLowerCase()
    .replace(/[\p{L}\p{M}]+/gu, (word, at) =>
      at > 0 && isParticle(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );
}

function rowsIn(text: string): string[][] {
  const lines = text.split('\n');
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const [delimiter] = ['\t', ';', '|', ','].sort((a, b) => linesWith(b) - linesWith(a));
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true };
  let rows: string[][];
  try {
    rows = parse(text, { ...options, ltrim: delimiter !== '\t' });
  } catch {
    // A quote that is never closed is part of a name or a remark.
    rows = parse(text, { ...options, quote: false });
  }
  return rows.map((row) => row.map(tidyName)).filter((row) => row.some(Boolean));
}

/** Splits "Alunos: 1. Ana 2. Bia" and "Ana, Bia e Caio". A name such as Costa e Silva stays whole among full names. */
function cellsOfOneLine(row: string[]): string[] {
  const cells = row
    .flatMap((cell) => cell.replace(/^[^:]*:/, '').split(/ (?=\d+ ?[-.)–] ?\p{L})/u))
    .map(tidyName)
    .filter(Boolean);
  const [others, halves] = [cells.slice(0, -1), cells.at(-1)?.split(/ e /i) ?? []];
  const wordsIn = (cell: string): number => nameIn(cell).split(' ').length;
  const isPair = halves.length === 2 && Math.min(...halves.map(wordsIn)) >= Math.min(...others.map(wordsIn));
  return isPair ? [...others, ...halves] : cells;
}

/** The columns that may hold the names: those with about as many different names as the best one. */
function likelyColumns(rows: string[][]): number[] {
  const columns: Set<string>[] = [];
  for (const row of rows)
    for (const [at, cell] of row.entries()) {
      const name = nameIn(cell);
      if (name) columns[at] = (columns[at] ?? new Set<string>()).add(name);
    }
  const most = columns.reduce((size, names) => Math.max(size, names.size), 0);
  return columns.flatMap((names, at) => (names.size > 0.75 * most ? at : []));
}

export function readClassList(given: string | Uint8Array): Result<ClassList, ListFault> {
  const size = typeof given === 'string' ? new TextEncoder().encode(given).length : given.length;
  if (size > LIST_LIMITS.bytes) return refuse('too-big');
  const text = typeof given === 'string' ? given : decodeText(given);
  if (text === null || /^(%PDF|\{\\rtf)/.test(text) || text.includes('\0')) return refuse('not-text');
  let rows = rowsIn(text.replace(/\r\n?/g, '\n').replace(/^\ufeff?(sep=.\n)?/, ''));
  if (rows.length > LIST_LIMITS.rows) return refuse('too-many-names');

  const headerAt = rows.findIndex((row) => row.some(isNameHeading));
  const header = rows[headerAt] ?? [];
  const above = rows.slice(0, Math.max(0, headerAt));
  rows = rows.slice(headerAt + 1);
  const isTable = header.filter(Boolean).length > 1;
  const [only, ...more] = rows.filter((row) => cellsOfOneLine(row).some(nameIn));
  const isOneLine = only && more.length === 0 && !isTable;
  if (isOneLine)
    rows = rows.flatMap((row) => (row === only ? cellsOfOneLine(row) : row.join(' '))).map((cell) => [cell]);

  // A column headed "Aluno" may hold numbers, beside one headed "Nome".
  const headed = header.flatMap((cell, at) =>
    isNameHeading(cell) && rows.some((row) => nameIn(row[at] ?? '')) ? at : [],
  );
  const columns = isTable ? headed.slice(0, 1) : likelyColumns(rows);
  if (columns.length > 1) return refuse('unclear-columns');
  const surname = header.findIndex((cell) => SURNAME_HEADING.test(plain(cell)));
  const list: ClassList = { names: [], skipped: above.map((row) => tidyName(row.join(' '))) };
  const column = columns[0] ?? 0;
  const usualNames =
    rows.map((row) => row.filter(nameIn).length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  for (const row of rows) {
    const cell = row[column] ?? '';
    // With no header, a line that has more names than most may hold several pupils.
    if (!isTable && nameIn(cell) && row.filter(nameIn).length > usualNames)
      list.skipped.push(...row.filter((other, at) => at !== column && nameIn(other)));
    // A long sheet repeats its header on each page.
    if (isNameHeading(cell)) continue;
    if (nameIn(cell))
      list.names.push(capitalised(nameIn(`${nameIn(cell)} ${row[surname] ?? ''}`) || nameIn(cell)));
    else list.skipped.push(tidyName(row.join(' ')));
  }
  if (list.names.length === 0) return refuse('no-names');
  return list.names.length > MAX_MEMBERS ? refuse('too-many-names') : accept(list);
}
