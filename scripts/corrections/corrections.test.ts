import { expect, test } from 'vitest';
import { readClues } from '../content/clues-file';
import { tempContent } from '../content/temp-content';
import { readWordBank } from '../content/word-bank';
import { applyCorrections, lackingClues, readCorrections } from './corrections';

const content = () =>
  tempContent({
    'words/everyday.txt': 'café\ncasa\nmesa\n',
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
    ['abalroada', 'café', 'casa', 'meme', 'pixar'],
    ['alado', 'mesa'],
  ]);
  expect(Object.fromEntries(readClues(dir))).toMatchObject({ meme: 'Piada que viraliza', alado: 'Que voa' });
});

test('every faulty line is named by its number', () => {
  expect(() => readCorrections('# note\n- casa mesa\n\n- alado\n- mesa  # nota\n- mesaa', content())).toThrow(
    /^line 2, .*\nline 5, .*\nline 6, .*$/,
  );
});

test('a repeated line keeps the clue, and a word that is already let off is no fault', () => {
  expect(readCorrections('+ meme \t Piada\t\n+ meme\n- abalroada', content())).toEqual([
    { word: 'meme', isRequired: true, clue: 'Piada' },
    { word: 'abalroada', isRequired: false, clue: '' },
  ]);
});

test.each([
  ['casa', 'should be "+" or "-"'],
  ['+ anal', 'sensitive.txt'],
  ['+ paralelogramos', 'fits no hive'],
  ['+ casa\n- casa', 'both'],
  ['+ meme\tUm meme', 'contains it'],
  ['- casa mesa', '"-" takes one word'],
  ['- casa\tLar', '"-" takes one word'],
  ['- casa - mesa', '"-" takes one word'],
  ['- casa, mesa', '"-" takes one word'],
  ['- casa,mesa', 'one word of'],
  ['+ casa mesa', 'put a tab before a clue'],
  ['+ casa mesa\tLar', 'put a tab before a clue'],
  ['- casa  # nota', 'a note needs a line'],
  ['+ casa\t# nota', 'a note needs a line'],
  ['+ casa\tLar  # nota', 'a note needs a line'],
  ['+ casa\t+ mesa', 'starts with a sign'],
  ['+ casa\tLar\tnota', 'second tab'],
  ['+ casa\tLar\n+ casa\tMoradia', 'another clue'],
  ['# note\n', 'no corrections'],
  ['- casaa', 'in no word list'],
  ['- cafe', 'did you mean "café"'],
])('%j is refused', (text, cause) => {
  expect(() => readCorrections(text, content())).toThrow(cause);
});
