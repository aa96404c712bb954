import { expect, test } from 'vitest';
import { start } from '@/lib/soletra/rules/game';
import { streakEndingOn } from '@/lib/soletra/rules/history';
import { soletraMessage } from './message';
import { soletraResult } from './summary';

const words = ['nada', 'anda', 'sena', 'andar', 'nadar', 'serena', 'nadaresx'];
const fresh = start({ letters: 'ndesaxr', words });

function messageWith(progress, streak = 0) {
  const game = { ...fresh, progress: { ...fresh.progress, ...progress } };
  return soletraMessage(game, soletraResult('2026-12-25', game, streak));
}

test('each length of word has a square, and a pangram a star', () => {
  expect(messageWith({ found: ['nada', 'andar', 'nadaresx'] })[1]).toBe('🟧🟨⬜🟩⭐ 3/7');
  expect(messageWith({ found: words, ended: true }, 12)).toEqual([
    'Soletra 25/12 · Abelha-rainha 👑',
    '🟩🟩🟩🟩⭐ 7/7',
    expect.stringMatching(/^\d+ pontos · 🧠 sem dicas · 🔥12$/),
  ]);
});

test.each([
  [{}, '4 pontos'],
  [{ ended: true }, '4 pontos'],
  [{ ended: true, hinted: true }, '4 pontos · 💡 com dicas'],
  [{ ended: true, clues: ['anda'], extras: ['nadas'] }, '4 pontos · 💡 1 pista · 1 extra'],
])('%j ends with %j', (progress, line) => {
  expect(messageWith({ found: ['nada'], ...progress }, 1)[2]).toBe(line);
});

test('a day is shared with the streak that it had', () => {
  const onItsDay = { 20: true, 21: true, 22: false, 23: true, 24: true, 25: true };
  const history = new Map(
    Object.entries(onItsDay).map(([date, onItsDay]) => [`2026-12-${date}`, { played: true, onItsDay }]),
  );
  expect([...history.keys()].map((day) => streakEndingOn(history, day))).toEqual([1, 2, 0, 1, 2, 3]);
});
