// Every game's message and link, held to the same limits.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BATIDA_RESULT, batidaMessage } from '@/app/batida/_summary/summary';
import { RUN_RESULT, runMessage, runResult } from '@/app/blackjack/_run/run-result';
import { BLACKJACK_RESULT, blackjackMessage } from '@/app/blackjack/_summary/summary';
import { CHALLENGE_RESULT, challengeMessage } from '@/app/blackjack/desafio/challenge-result';
import { soletraMessage } from '@/app/soletra/_share/message';
import { pathBehind, shortPath } from '@/app/soletra/_share/short-path';
import { SOLETRA_RESULT, soletraResult } from '@/app/soletra/_share/summary';
import { TRINTA_RESULT, trintaMessage } from '@/app/trinta-e-um/_summary/summary';
import { addDays } from '@/lib/calendar/day';
import { readResult, signResult } from '@/lib/share/result';
import { start } from '@/lib/soletra/rules/game';
import { dailyPuzzle, FIRST_DAY } from '@/lib/soletra/words/daily';
import { messageText } from './message';

const KINDS = [SOLETRA_RESULT, BLACKJACK_RESULT, RUN_RESULT, CHALLENGE_RESULT, TRINTA_RESULT, BATIDA_RESULT];

const amount = fc.oneof(fc.nat(3), fc.nat(2000), fc.nat(1e9));
const day = fc.nat(3000).map((days) => addDays(FIRST_DAY, days));
const ownText = fc.string({ unit: fc.constantFrom(...'aãW👩'), minLength: 1, maxLength: 60 });

function expectForm(message) {
  const lines = messageText(message, 'LINK').split('\n').slice(0, -1);
  expect(lines.length).toBeGreaterThanOrEqual(2);
  expect(lines.length).toBeLessThanOrEqual(3);
  for (const line of lines) expect(line).toMatch(/^\S.{0,33}$/);
  expect(lines.join('\n').isWellFormed()).toBe(true);
  expect(lines.join('\n')).not.toMatch(/(?<![\d.])0(?!\d)|NaN|undefined|false/);
  const parts = lines.flatMap((line) => line.split(' · '));
  expect(parts).toEqual([...new Set(parts)]);
}

const gameOf = (puzzle) =>
  fc
    .record({
      found: fc.subarray(start(puzzle).answers.map(({ text }) => text)),
      clues: fc.array(fc.constant('nada')),
      extras: fc.nat(3000).map((length) => Array(length).fill('nada')),
      hinted: fc.boolean(),
      ended: fc.boolean(),
    })
    .map((progress) => ({ ...start(puzzle), progress: { ...start(puzzle).progress, ...progress } }));

test("a day's Soletra keeps the form, names no word, and fits a link", () => {
  const played = day.chain((day) => fc.tuple(fc.constant(day), gameOf(dailyPuzzle(day)), fc.nat(8000)));
  fc.assert(
    fc.property(played, ([day, game, streak]) => {
      const result = soletraResult(day, game, streak);
      const message = soletraMessage(game, result);
      expectForm(message);
      expect(message[1]).toMatch(/^([🟩🟨🟧⬜]+⭐* \d+\/\d+|Quantas palavras você acha\?)$/u);
      expect(signResult('secret', SOLETRA_RESULT, result)).not.toBeNull();
    }),
  );
});

test('a custom puzzle keeps the form, with any title and every length of word', () => {
  const words = Array.from({ length: 23 }, (_, more) => `ndesaxr${'a'.repeat(more)}`);
  fc.assert(
    fc.property(gameOf({ letters: 'ndesaxr', words: ['nada', ...words] }), ownText, (game, title) =>
      expectForm(soletraMessage(game, soletraResult(FIRST_DAY, game, 0), title)),
    ),
  );
  const [path, longest] = [9999, 74_000].map((score) => shortPath('desafio-0123456789abcdef', score));
  expect(Math.max(path.length, longest.length)).toBeLessThanOrEqual(30);
  expect(pathBehind(path.split('/')[2])).toBe('/soletra/desafio-0123456789abcdef?amigo=9999');
});

test('the card games keep the form, whatever their numbers', () => {
  const marks = fc.array(fc.boolean(), { minLength: 10, maxLength: 10 });
  const trail = fc.array(amount, { minLength: 2, maxLength: 30 });
  fc.assert(
    fc.property(
      fc.tuple(amount, amount, amount, amount, amount, amount),
      marks,
      trail,
      day,
      ownText,
      (numbers, marks, trail, day, name) => {
        const [chips, wins, losses, right, wrong, restarts] = numbers;
        const rounds = wins + losses + 1;
        const tally = { cassino: wins % 2, chips, rounds, wins, restarts, right, judged: right + wrong };
        expectForm(blackjackMessage(tally, trail));
        expectForm(challengeMessage(day, marks, wins));
        expectForm(
          batidaMessage(
            { players: 2 + (wrong % 8), rounds, lives: wins % 4, position: right % 10 },
            trail,
            name,
          ),
        );
        expectForm(challengeMessage(day, Array(10).fill(false), wins));
        expectForm(
          trintaMessage({ players: 2 + wrong, rounds, points: 2 * wins, position: right }, marks, name),
        );
      },
    ),
  );
});

test('a record run keeps the form, and its link shows the same wins', () => {
  const nineHands = fc.array(fc.constantFrom('won', 'tied', 'lost'), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(nineHands, (hands) => {
      const run = [...hands, 'won'];
      expectForm(runMessage(run));
      expect(RUN_RESULT.summarise(runResult(run)).picture.marks).toEqual(run.map((hand) => hand === 'won'));
    }),
  );
});

test("Blackjack's picture shows a win, a tie, a loss, and a loss after starting again", () => {
  const tally = { cassino: 0, chips: 950, rounds: 4, wins: 1, restarts: 1, right: 0, judged: 0 };
  expect(blackjackMessage(tally, [250, 500, 500, 5, 950])).toEqual([
    'Blackjack · Mesa Clássica',
    '🟩⬜🟥🟥 1/4',
    '950 fichas · 1 recomeço',
  ]);
});

test.each(KINDS)('a link of kind $letter has a path of at most 30, and opens as that kind alone', (kind) => {
  const numbers = Object.entries(kind.bits).map(([name, bits]) => [
    name,
    fc.oneof(fc.constantFrom(0, 2 ** bits - 1), fc.nat(2 ** bits - 1)),
  ]);
  const largest = Object.fromEntries(Object.entries(kind.bits).map(([name, bits]) => [name, 2 ** bits - 1]));
  fc.assert(
    fc.property(fc.record(Object.fromEntries(numbers)), (result) => {
      const token = signResult('secret', kind, result);
      expect(`/r/${token}`).toMatch(/^\/r\/[\da-zA-Z]{10,27}$/);
      expect(KINDS.flatMap((any) => readResult('secret', any, token) ?? [])).toEqual([result]);
    }),
    { examples: [[largest]] },
  );
});

// The long links were signed by the release d5ad1ea. No link here may ever change.
test.each([
  [
    'soletra-20812-5-96-9-41-1-3-1-250-2-4-5f850c623c91596a1a8e',
    '96 pontos',
    ['9/41 palavras', '1 pangrama', '4 extras', '3 dias seguidos', '2 pistas'],
  ],
  [
    'soletra-20812-3-54-2-41-0-2-1-4c230be9f676223ef655',
    '54 pontos',
    ['2/41 palavras', '2 dias seguidos', 'com dicas'],
  ],
  [
    'blackjack-1-1250-12-7-1-20-17-59abc7a6670a1ba152d3',
    '1.250 fichas',
    ['7 vitórias em 12 rodadas', '85% de acerto', '1 recomeço'],
  ],
  ['desafio-20812-891-4-b786194022298dea5793', 'Acertos: 8/10', ['4 dias seguidos']],
  ['trinta-4-9-10-1-b386506effc47f123c0a', '10 pontos', ['5 vitórias em 9 rodadas']],
  [
    'socjJ3EwigLxt1OdajSui5p',
    '96 pontos',
    ['9/41 palavras', '1 pangrama', '4 extras', '3 dias seguidos', '2 pistas'],
  ],
  ['b3k5JXnTzNMuzzPyexqEPh8PrP', '1.250 fichas', ['7 vitórias em 12 rodadas', '85% de acerto', '1 recomeço']],
  ['dm7qjywysdC48q', 'Acertos: 8/10', ['4 dias seguidos']],
  ['t5Cr09iL2KEnashGb', '10 pontos', ['5 vitórias em 9 rodadas']],
])('the shared link %s still opens', (token, figure, details) => {
  const summaries = KINDS.flatMap((kind) => {
    const result = readResult('secret', kind, token);
    return result ? kind.summarise(result) : [];
  });
  expect(summaries).toMatchObject([{ figure, details }]);
});
