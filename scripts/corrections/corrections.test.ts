import { expect, test } from 'vitest';
import { readClues } from '../content/clues-file';
import { tempContent } from '../content/temp-content';
import { readWordBank } from '../content/word-bank';
import { applyCorrections, lackingClues, readCorrections } from './corrections';

const content = () =>
  tempContent({
    'words/everyday.txt': 'casa\nmesa\n',
    'words/known.txt': 'alado\n',
    'words/rare.txt': 'abalroada\n',
    'words/sensitive.txt': 'anal\n',
    'words/clues.tsv': 'abalroada\tBatida\nalado\tQue voa\ncasa\tLar\nmesa\tMóvel\n',
  });

test('corrections move words between the lists, once, and say which lack a clue', () => {
  const dir = content();
  const corrections = readCorrections(
    '# note\r\n+ Abalroada\r\n\r\n+ meme\tPiada que viraliza\r\n+pixar\n– mesa \n- alado\n',
    dir,
  );
  expect(lackingClues(corrections, dir)).toMatchObject([{ word: 'pixar' }]);
  for (let times = 0; times < 2; times++) applyCorrections(corrections, dir);
  const { required, rare } = readWordBank(dir);
  expect([[...required].sort(), [...rare]]).toEqual([
    ['abalroada', 'casa', 'meme', 'pixar'],
    ['alado', 'mesa'],
  ]);
  expect(Object.fromEntries(readClues(dir))).toMatchObject({ meme: 'Piada que viraliza', alado: 'Que voa' });
});

test.each([
  ['casa', 'should be "+" or "-"'],
  ['+ anal', 'sensitive.txt'],
  ['+ paralelogramos', 'fits no hive'],
  ['+ casa\n- casa', 'both'],
  ['+ meme Um meme', 'contains it'],
])('%j is refused', (text, cause) => {
  expect(() => readCorrections(text, content())).toThrow(cause);
});
