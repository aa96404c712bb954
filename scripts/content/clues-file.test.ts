import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readClues } from './clues-file';
import { tempContent } from './temp-content';

const read = (text) => readClues(tempContent({ 'words/clues.tsv': text }));

const CLEAN = 'ábaco\tQuadro de contas, com bolinhas; é antigo\nmaçã\tA fruta "proibida" do Éden\n';
const QUOTED =
  'ábaco\t"Quadro de contas, com bolinhas; é antigo"\r\nmaçã\t"A fruta ""proibida"" do Éden"\r\n';

test.each([
  ['as it is', CLEAN],
  ['with a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with CR alone', CLEAN.replaceAll('\n', '\r')],
  ['decomposed', CLEAN.normalize('NFD')],
  ['capitalised', CLEAN.replace('ábaco', 'Ábaco')],
  ['quoted', QUOTED],
  ['with empty cells and rows', `${CLEAN.replaceAll('\t', '\t\t').replaceAll('\n', '\t\t\n')}\t\t\n`],
  ['with semicolons', `${QUOTED.replaceAll('\t', ';').replaceAll('\r', ';\r')};;\r\n`],
  ['as Windows-1252', iconv.encode(QUOTED, 'windows-1252')],
  ['as UTF-16', iconv.encode(QUOTED, 'utf-16le', { addBOM: true })],
])('reads the same %s', (_, text) => {
  expect([...read(text)]).toEqual([
    ['ábaco', 'Quadro de contas, com bolinhas; é antigo'],
    ['maçã', 'A fruta "proibida" do Éden'],
  ]);
});

test.each([
  ['casa Onde se mora', '"casa Onde se mora" should be one word'],
  ['casa\t', '"casa" has no clue'],
  ['maçã\tOutra', '"maçã" already has a clue, on line 2'],
  ['casa\tLar\tnota', '"casa" has more than two columns'],
  ['casa\t"Onde se\nmora"', '"casa" has an unclosed quote'],
  [`casa\t${'a'.repeat(61)}`, '"casa" has a clue of 61 characters; the limit is 60'],
])('%j is named with its line', (line, cause) => {
  expect(() => read(CLEAN + line)).toThrow(`content/words/clues.tsv:3: ${cause}`);
});
