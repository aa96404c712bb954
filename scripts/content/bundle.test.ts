import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packWords } from '@/lib/soletra/words/word-graph';
import { tempContent } from './temp-content';
import { readWordBank } from './word-bank';

const bundle = (dir) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/content/bundle.ts', dir], { encoding: 'utf8' });

test('bundles the puzzles and the required words, and leaves an unchanged bundle alone', () => {
  const dir = tempContent({
    'soletra/2027-01-01.txt': 'N D E S A X R\r\nNADA\r\n',
    'soletra/.DS_Store': '\0',
    'words/everyday.txt': 'nada\nbunda\n',
    'words/sensitive.txt': 'bunda\n',
  });
  const puzzles = join(dir, 'generated/puzzles.ts');
  expect(bundle(dir).status).toBe(0);
  expect(readFileSync(puzzles, 'utf8')).toContain(JSON.stringify('\n2027-01-01 ndesaxr nada\n'));
  expect(readFileSync(join(dir, 'generated/bank.ts'), 'utf8')).toContain(JSON.stringify('\nadn nada\n'));

  utimesSync(puzzles, 0, 0);
  expect(bundle(dir).status).toBe(0);
  expect(statSync(puzzles).mtimeMs).toBe(0);
});

test('stops with the name, line and cause of every fault', () => {
  const dir = tempContent({
    'soletra/2027-01-01.txt': 'ndesaxr\n---\nnada\nseda\nnadou\n',
    'soletra/2027-01-02.txt': 'ndesaxr\n---\n',
    'soletra/2027-02-30.txt': 'ndesaxr\n---\nnada\n',
  });
  const { status, stderr } = bundle(dir);
  expect(status).toBe(1);
  expect(stderr).toContain('content/soletra/2027-01-01.txt:4: "seda" lacks the centre letter');
  expect(stderr).toContain('content/soletra/2027-01-01.txt:5: "nadou" uses a letter outside the seven');
  expect(stderr).toContain('content/soletra/2027-01-02.txt: has letters but no words');
  expect(stderr).toContain('content/soletra/2027-02-30.txt: should be a file named YYYY-MM-DD.txt');
  expect(existsSync(join(dir, 'generated'))).toBe(false);
});

test('stops when there is no puzzle at all', () => {
  expect(bundle(tempContent({}))).toMatchObject({ status: 1, stderr: expect.stringContaining('no puzzles') });
});

test('a faulty line of the word bank is named', () => {
  const dir = tempContent({ 'words/known.txt': 'nada\r\nguarda-sol\r\n' });
  expect(() => readWordBank(dir)).toThrow('content/words/known.txt:2: "guarda-sol" should be one word');
});

test('adds the bank’s words to the extras, whatever the line ends', () => {
  const dir = tempContent({
    'soletra/2027-01-01.txt': 'ndesaxr\nnada\n',
    'words/extras.graph': packWords(['nada']).replaceAll('\n', '\r\n'),
    'words/everyday.txt': 'nada\nwifi\n',
    'words/sensitive.txt': 'bunda\nmerda\n',
    'words/offensive.txt': 'merda\n',
  });
  expect(bundle(dir).status).toBe(0);
  const extras = readFileSync(join(dir, 'generated/extras.ts'), 'utf8');
  expect(extras).toContain(JSON.stringify(packWords(['nada'])));
  expect(extras).toContain(JSON.stringify(packWords(['bunda', 'nada3', 'wifi3'])));
});
