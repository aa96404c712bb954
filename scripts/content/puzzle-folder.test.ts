import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { puzzlePath, readPuzzleFolder } from './puzzle-folder';

const content = temporaryDataDir();

test('a puzzle saved as rich text is refused by name', () => {
  mkdirSync(join(content, 'soletra'));
  writeFileSync(puzzlePath(content, '2027-01-01'), '{\\rtf1\\ansi\nndesaxr\\\nnada\\\nanexar}');
  expect(() => readPuzzleFolder(content)).toThrow('2027-01-01.txt: is not a plain text file');
});
