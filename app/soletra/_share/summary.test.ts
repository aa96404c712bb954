import { expect, test } from 'vitest';
import { readResult, signResult } from '@/lib/share/result';
import { start } from '@/lib/soletra/rules/game';
import { SOLETRA_RESULT, soletraResult } from './summary';

const game = start({ letters: 'ndesaxr', words: ['nada', 'serena'] });
const resultWith = (progress) =>
  soletraResult('2026-12-25', { ...game, progress: { ...game.progress, ...progress } }, 0);

test.each([
  [0, '⬜⬜⬜⬜⬜⬜⬜⬜🐝 0%'],
  [10, '🟨⬜⬜⬜⬜⬜⬜⬜🐝 1%'],
  [610, '🟨🟨🟨🟨🟨⬜⬜⬜🐝 61%'],
  [999, '🟨🟨🟨🟨🟨🟨🟨⬜🐝 99%'],
  [1000, '🟨🟨🟨🟨🟨🟨🟨🟨🐝 100%'],
])('%i points of 1,000 are %s', (score, emoji) => {
  expect(SOLETRA_RESULT.summarise({ ...resultWith({}), score, totalPoints: 1000 }).emoji).toBe(emoji);
});

test.each([
  [{}, []],
  [{ hinted: true }, ['com dicas']],
  [{ clues: ['nada'], extras: ['nadas'] }, ['1 extra', 'com dicas (1 pista)']],
  [
    { hinted: true, clues: ['nada', 'serena'], extras: ['nadas', 'anda'] },
    ['2 extras', 'com dicas (2 pistas)'],
  ],
])('%j adds %j', (progress, details) => {
  expect(SOLETRA_RESULT.summarise(resultWith(progress)).details.slice(2)).toEqual(details);
});

test('a link with the eight numbers of format 1 reads as it did', () => {
  const numbers = { ...resultWith({ found: ['nada'], hinted: true }), streak: 2 };
  const token = signResult('secret', { tag: 'soletra', names: SOLETRA_RESULT.names.slice(0, 8) }, numbers);
  expect(SOLETRA_RESULT.summarise(readResult('secret', SOLETRA_RESULT, token))).toMatchObject({
    figure: '4 pontos',
    details: ['1/2 palavras', '0 pangramas', 'sequência de 2 dias', 'com dicas'],
    emoji: '🟨🟨🟨🟨🟨⬜⬜⬜🐝',
  });
});
