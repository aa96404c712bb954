import { expect, test } from 'vitest';
import { realWord } from '../words/extras';
import { play, start } from './game';

function outcome(letters, words, typed) {
  const result = play(start({ letters, words }), { type: 'guess', typed, today: '2026-12-25' }, realWord);
  return result.ok ? [...result.state.progress.found, ...result.state.progress.extras][0] : result.refusal;
}

test.each([
  ['mocarte', 'moça', 'cedilla-outside'],
  ['mocarte', 'MOĆA', 'cedilla-outside'],
  ['cmoarte', 'moça', 'cedilla-no-centre'],
  ['cmoarte', 'caça', 'cedilla-outside'],
  ['tmocare', 'moça', 'no-centre'],
  ['mocarte', 'aço', 'short'],
  ['moparte', 'moça', 'outside-letter'],
  ['moçacte', 'moçar', 'outside-letter'],
])('in %s, %s is refused as %s', (letters, typed, refusal) => {
  expect(outcome(letters, ['mato'], typed)).toBe(refusal);
});

test.each(['moća', 'MOĆA', 'moc\u0301a', 'moc\u0327a'])('%s is moça', (typed) => {
  expect(outcome('moçacte', ['moça', 'moca'], typed)).toBe('moça');
  expect(outcome('mocarte', ['moça'], typed)).toBe('moça');
  expect(outcome('moçacte', ['mato'], typed)).toBe('moça');
});
