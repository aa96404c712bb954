import { describe, expect, test } from 'vitest';
import { blackjack } from '../blackjack/card-game';
import { trintaEUm } from '../trinta-e-um/card-game';
import { seatsBeforeShowdown } from '../trinta-e-um/rules/view';
import { commandOnPhone, phoneView } from './phone';
import { nthSeed } from './shuffle';

const seat = (...names: string[]) => ({
  type: 'seat',
  seats: names.map((name, id) => ({ id, name, bot: null })),
});
const move = (made) => ({ type: 'move', read: () => made });
const bet = move({ type: 'bet', amount: 50 });
const CASSINO = { options: { variant: 'cassino' } };

const send = (game, saved, given, now = 0) =>
  commandOnPhone(
    game,
    saved,
    { decisions: saved?.decisions ?? 0, ...given },
    { seed: nthSeed('phone', 1), now },
  );

const after = (game, commands, from = undefined) =>
  commands.reduce((saved, given) => {
    const result = send(game, saved, given);
    expect(result.refusal).toBeUndefined();
    return result.state;
  }, from);

describe('chips follow the name', () => {
  const withChips = (saved, ...chips: number[]) => ({
    ...saved,
    state: {
      ...saved.state,
      seats: saved.state.seats.map((one, index) => ({ ...one, chips: chips[index] })),
    },
  });
  const chipsAfter = (saved, ...commands) =>
    after(blackjack, commands, saved).state.seats.map(({ chips }) => chips);
  const solo = withChips(after(blackjack, [{ type: 'choose', ...CASSINO }]), 1500);
  const pair = withChips(after(blackjack, [seat('Ana', 'Bia')]), 1500, 700);

  test('the unnamed solo player takes the first name, once', () => {
    expect(chipsAfter(solo, seat('Ana', 'Bia'))).toEqual([1500, 1000]);
    expect(chipsAfter(solo, seat('Ana'), seat('Caio'))).toEqual([1000]);
  });

  test("a new name in the first seat starts afresh, and the last person's chips wait for them", () => {
    expect(chipsAfter(pair, seat('Caio', 'Bia'))).toEqual([1000, 700]);
    expect(chipsAfter(pair, seat('Caio'), seat('bia', 'Caio', 'A\u200dna'))).toEqual([700, 1000, 1500]);
  });
});

describe('the variant is kept', () => {
  test.each([
    ['chosen by itself', [{ type: 'choose', ...CASSINO }, seat('Ana', 'Bia'), bet, bet]],
    ['chosen with the seats', [{ ...seat('Ana', 'Bia'), ...CASSINO }, bet, bet]],
    ['chosen by someone who sits out', [seat('Ana', 'Bia'), { ...move({ type: 'pass' }), ...CASSINO }, bet]],
    [
      'after everyone sits out',
      [seat('Ana', 'Bia'), { ...move({ type: 'pass' }), ...CASSINO }, move({ type: 'pass' }), bet, bet],
    ],
  ])('%s', (_, commands) => {
    expect(after(blackjack, commands).state.round.variant).toBe('cassino');
  });

  test('but cannot change under a bet', () => {
    const saved = after(blackjack, [seat('Ana', 'Bia'), bet]);
    expect(send(blackjack, saved, { type: 'choose', ...CASSINO }).refusal).toBe('not-allowed');
    expect(after(blackjack, [{ ...bet, ...CASSINO }], saved).state.round.variant).toBe('classica');
  });
});

describe('hidden hands', () => {
  const covered = after(trintaEUm, [seat('Ana', 'Bia')]);

  test('looking can be undone, and costs no turn', () => {
    const hidden = after(trintaEUm, [{ type: 'look' }, { type: 'hide' }], covered);
    expect(phoneView(trintaEUm, hidden)).toEqual({ ...phoneView(trintaEUm, covered), decisions: 3 });
    expect(send(trintaEUm, hidden, { type: 'hide' }).refusal).toBe('not-allowed');
  });

  test("passing the phone twice does not show the next person's hand", () => {
    const passed = after(
      trintaEUm,
      [{ type: 'look' }, move({ type: 'swap', index: 0 }), { type: 'pass-on' }],
      covered,
    );
    expect(send(trintaEUm, passed, { type: 'pass-on' }).refusal).toBe('not-allowed');
  });

  test("the round's points wait while its last card is looked at", () => {
    const turns = [
      { type: 'look' },
      move({ type: 'keep' }),
      { type: 'look' },
      move({ type: 'swap', index: 0 }),
    ];
    const { passing, match } = phoneView(trintaEUm, after(trintaEUm, turns, covered));
    expect(passing).toBe('drawn');
    expect(match.view.seats.map(({ points }) => points)).toContain(2);
    expect(seatsBeforeShowdown(match.view).map(({ points }) => points)).toEqual([0, 0]);
  });
});

test('a second tap on the same seats is told apart from a stale form', () => {
  const saved = after(trintaEUm, [seat('Ana', 'Bia')]);
  const again = (given, now) => send(trintaEUm, saved, { ...given, decisions: 0 }, now).refusal;
  expect(again(seat('Ana', 'Bia'), 700)).toBe('already-seated');
  expect(again(seat('Ana', 'Caio'), 700)).toBe('stale');
  expect(again(seat('Ana', 'Bia'), 60_000)).toBe('stale');
});
