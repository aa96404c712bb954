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

describe('a group around one phone', () => {
  const withChips = (saved, ...chips: number[]) => ({
    ...saved,
    state: {
      ...saved.state,
      seats: saved.state.seats.map((one, index) => ({ ...one, chips: chips[index] })),
    },
  });
  const rowsOf = ({ state }) => [...state.seats, ...state.bench].map(({ name, chips }) => [name, chips]);
  const solo = withChips(after(blackjack, [{ type: 'choose', ...CASSINO }]), 1500);
  const pair = withChips(after(blackjack, [seat('Ana', 'Bai')], solo), 1300, 700);

  test('starts level, with nobody from the last group and none of the solo chips', () => {
    expect(rowsOf(after(blackjack, [seat('Ana', 'Caio')], pair))).toEqual([
      ['Ana', 1000],
      ['Caio', 1000],
    ]);
  });

  test('mends a name and changes nothing else', () => {
    const mended = after(blackjack, [{ type: 'rename', names: ['Ana', 'Bia'] }], pair);
    expect(JSON.stringify(mended.state)).toBe(JSON.stringify(pair.state).replaceAll('Bai', 'Bia'));
    expect(send(blackjack, pair, { type: 'rename', names: ['Ana'] }).refusal).toBe('not-allowed');
  });

  test('leaves the solo game untouched, even in mid-hand, through other groups and rematches', () => {
    const dealt = after(blackjack, [bet], solo);
    const commands = [
      seat('Ana', 'Bia'),
      { type: 'end' },
      { type: 'rematch' },
      seat('Caio', 'Davi'),
      seat(''),
    ];
    expect(after(blackjack, commands, dealt)).toMatchObject({
      state: dealt.state,
      solo: null,
      isStopped: false,
    });
    expect(send(blackjack, solo, { type: 'end' }).refusal).toBe('not-allowed');
  });

  test("does not deal the cards of a newcomer's solo game", () => {
    const { state, solo: waiting } = after(blackjack, [seat('Ana', 'Bia')]);
    expect(state.shoe.seed).not.toBe(waiting.shoe.seed);
  });

  test("that was stored with the solo chips in its first seat gives them back, and keeps no one's name", () => {
    const stored = { ...pair, solo: null };
    const back = after(blackjack, [seat('Caio', 'Davi'), seat('')], stored);
    expect(back.state.seats).toMatchObject([{ name: '', chips: 1300 }]);
    expect(JSON.stringify(back)).not.toMatch(/Ana|Bai/);
    const inRound = { ...stored, state: { ...stored.state, round: { phase: 'playing', boxes: [] } } };
    expect(send(blackjack, inRound, seat('')).refusal).toBe('round-under-way');
  });
});

test('a new match and a rematch keep the last target, and a rematch gives a numbered bot a character', () => {
  const seats = [
    { id: 0, name: 'Você', bot: null },
    { id: 1, name: 'Robô 1', bot: 'strong' },
    { id: 2, name: 'Vovô', bot: 'easy' },
  ];
  const first = after(trintaEUm, [{ type: 'seat', seats, options: { target: 4 } }]);
  const again = phoneView(trintaEUm, after(trintaEUm, [{ type: 'end' }, { type: 'rematch' }], first));
  expect(again.seats.map(({ name }) => name)).toEqual(['Você', 'Robô Onça', 'Vovô']);
  expect([again.options.target, after(trintaEUm, [seat('Ana', 'Bia')], first).state.target]).toEqual([4, 4]);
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
