import { expect, test } from 'vitest';
import { CONTENT_DIR } from '@/scripts/content/files';
import { readPuzzleFolder } from '@/scripts/content/puzzle-folder';
import { dailyPuzzle, FIRST_DAY } from './daily';

const files = readPuzzleFolder(CONTENT_DIR);

test('each day serves its file', () => {
  expect(FIRST_DAY).toBe([...files.keys()][0]);
  for (const [day, puzzle] of files) expect(dailyPuzzle(day)).toEqual(puzzle);
});

test.each(['1999-01-01', '2199-07-04'])('%s has no file and still has a puzzle', (day) => {
  expect([...files.values()]).toContainEqual(dailyPuzzle(day));
});
