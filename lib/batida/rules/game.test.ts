import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardText, newDecks } from '../../cards/card';
import { nthSeed } from '../../cards/shuffle';
import { standingsOf } from '../../cards/standings';
import { probe } from '../contract-probe';
import { play, playSafely, reseat, scoreOf, start, stop, waitingFor } from './game';
import { livesLost, MOST_TURNS, worthOf } from './rules';
import { batidaRecord, livesOf } from './state';
import { view } from './view';

const DECK = newDecks(1);
const cards = (text: string) => text.split(' ').map((name) => DECK.find((card) => cardText(card) === name));
const seatsOf = (bots) => bots.map((bot, id) => ({ id, name: `P${id}`, bot }));
const lives = (state) => state.seats.map(livesOf);
const places = (state) =>
  standingsOf(
    state.seats.map((seat) => scoreOf(state, seat)),
    state.seats,
  ).map(({ seat, position }) => [seat, position]);

/** A first round with these hands. The first card of `pile` is face up. */
function dealt(hands: string[], pile = '2♦ 3♦ 4♦ 5♦ 6♦', { left = [], bots = [] } = {}) {
  const [top, ...rest] = cards(pile);
  return {
    secret: nthSeed('batida', 0),
    deals: 1,
    seats: hands.map((_, id) => ({
      id,
      name: `P${id}`,
      bot: bots[id] ?? null,
      losses: Array(3 - (left[id] ?? 3)).fill(0),
      hasLeft: false,
    })),
    round: {
      hands: hands.map((hand, seat) => ({ seat, cards: cards(hand) })),
      pile: rest,
      discards: [top],
      taken: null,
      turns: [],
    },
    showdown: null,
    isOver: false,
  };
}

/** A number discards that card of the hand. */
const attempt = (state, move) =>
  play(
    state,
    waitingFor(state)[0] ?? 0,
    typeof move === 'number' ? { type: 'discard', index: move } : { type: move },
  );
const after = (from, ...moves) =>
  moves.reduce((state, move) => {
    const result = attempt(state, move);
    expect(result.refusal).toBeUndefined();
    return result.state;
  }, from);

const [HIGH, LOW, ALSO_LOW] = ['K♠ Q♠ 5♠', '9♥ 8♥ 2♣', '10♣ 7♣ 3♠'];

test.each([
  ['A♠ K♠ 10♠', 31],
  ['A♠ K♥ 10♥', 20],
  ['A♠ 2♥ 3♥', 11],
  ['2♠ 2♥ 2♦', 30.5],
  ['A♠ A♥ A♦', 30.5],
  ['K♠ Q♥ J♦', 10],
])('%s is worth %s', (hand, total) => {
  expect(worthOf(cards(hand)).total).toBe(total);
});

test.each([
  ['the lowest loses one', [HIGH, LOW], 0, [0, 1]],
  ['a knocker who is lowest alone loses two', [HIGH, LOW], 1, [0, 2]],
  ['the tied lowest all lose one', [HIGH, LOW, ALSO_LOW], 0, [0, 1, 1]],
  ['a knocker is safe in a tie', [HIGH, LOW, ALSO_LOW], 1, [0, 0, 1]],
  ['with no knocker a tie of all costs all', [LOW, ALSO_LOW], null, [1, 1]],
  [
    'all without 31 lose one, a lowest knocker too',
    ['A♦ K♦ Q♦', '5♠ 5♥ 5♣', LOW, 'A♣ K♣ Q♣'],
    2,
    [0, 1, 1, 0],
  ],
])('%s', (_, hands, knocker, lost) => {
  expect(
    livesLost(
      hands.map((hand, seat) => ({ seat, cards: cards(hand) })),
      knocker,
    ),
  ).toEqual(lost);
});

describe('a round', () => {
  test('a taken card cannot go straight back, and a drawn one can', () => {
    const state = dealt([HIGH, LOW]);
    expect(attempt(after(state, 'take'), 3).refusal).toBe('just-taken');
    expect(after(state, 'draw', 3).round.turns).toEqual([{ seat: 0, type: 'draw', threw: cards('3♦')[0] }]);
    for (const move of ['knock', 'draw', 'take', 4, -1, 0.5])
      expect(attempt(after(state, 'draw'), move).ok).toBe(false);
    expect([attempt(state, 0).ok, attempt(state, 'keep').ok, play(state, 1, { type: 'draw' }).ok]).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('after a knock each of the others has one turn, and cannot knock', () => {
    const knocked = after(dealt([LOW, HIGH, ALSO_LOW]), 'draw', 3, 'knock');
    expect(attempt(knocked, 'knock').ok).toBe(false);
    expect(waitingFor(after(knocked, 'draw', 3))).toEqual([0]);
    const ended = after(knocked, 'draw', 3, 'draw', 3);
    expect([ended.showdown.ending, lives(ended)]).toEqual(['knock', [2, 3, 2]]);
  });

  test('a 31 that is made ends it at once, even after a knock', () => {
    const ended = after(dealt([LOW, HIGH, ALSO_LOW], 'A♠ 2♦'), 'knock', 'take', 2);
    expect([ended.showdown.ending, lives(ended)]).toEqual(['thirty-one', [2, 3, 2]]);
  });

  test('a 31 that is dealt ends it before anyone plays', () => {
    const starts = Array.from({ length: 100 }, (_, nth) =>
      start(seatsOf(Array(9).fill(null)), nthSeed('dealt', nth)),
    );
    const settled = starts.filter(({ round }) => !round);
    expect(settled.length).toBeGreaterThan(0);
    for (const { showdown } of settled) expect(showdown).toMatchObject({ ending: 'thirty-one', turns: [] });
    for (const { cards } of starts.flatMap(({ round }) => round?.hands ?? []))
      expect(worthOf(cards).total).toBeLessThan(31);
  });

  test('an empty pile ends it, unless last turns are owed', () => {
    const state = dealt([HIGH, LOW, ALSO_LOW], '2♦ 3♦');
    expect(after(state, 'draw').round).not.toBeNull();
    expect(after(state, 'draw', 3).showdown.ending).toBe('empty-pile');
    const owed = after(state, 'knock', 'draw', 3);
    expect(attempt(owed, 'draw').ok).toBe(false);
    expect(after(owed, 'keep').showdown.ending).toBe('knock');
    expect(playSafely(owed, 2)).toEqual(after(owed, 'keep'));
  });

  test('twenty turns each end it', () => {
    const swaps = Array(2 * MOST_TURNS)
      .fill(['take', 0])
      .flat();
    expect(after(dealt([LOW, ALSO_LOW]), ...swaps.slice(0, -1)).showdown).toBeNull();
    expect(after(dealt([LOW, ALSO_LOW]), ...swaps).showdown.ending).toBe('out-of-turns');
  });

  test('an absent seat keeps its hand, or the best of four', () => {
    const state = dealt([LOW, HIGH], '2♦ A♥ 3♦');
    expect(playSafely(state, 0).round.hands[0].cards).toEqual(cards(LOW));
    expect(playSafely(after(state, 'draw'), 0).round.hands[0].cards).toEqual(cards('9♥ 8♥ A♥'));
    expect(playSafely(state, 1)).toEqual(state);
  });
});

describe('a match', () => {
  const lastTurns = ['knock', 'draw', 3, 'draw', 3];

  test('the first to play rotates, past those who are out', () => {
    const next = after(
      dealt([HIGH, LOW, 'K♣ Q♣ 2♠'], undefined, { left: [3, 1, 3] }),
      ...lastTurns,
      'next-round',
    );
    expect(next.round.hands.map(({ seat }) => seat)).toEqual([2, 0]);
  });

  test('the last with a life wins, and those who go out together tie', () => {
    const ended = after(dealt([HIGH, LOW, ALSO_LOW], undefined, { left: [1, 1, 1] }), ...lastTurns);
    expect([ended.isOver, attempt(ended, 'next-round').ok]).toEqual([true, false]);
    expect(places(ended)).toEqual([
      [0, 1],
      [1, 2],
      [2, 2],
    ]);
  });

  test('a round that would put everyone out is played again', () => {
    const tied = after(dealt([LOW, ALSO_LOW], '2♦ 3♦', { left: [1, 1] }), 'draw', 3);
    expect([tied.showdown.isVoid, tied.isOver, lives(tied)]).toEqual([true, false, [1, 1]]);
  });

  test('when the last person goes out the bots play it out, and that showdown stays on view', () => {
    const state = dealt(['2♥ 3♠ 4♣', HIGH, 'K♣ Q♣ 2♠'], undefined, {
      left: [2, 3, 3],
      bots: [null, 'easy', 'strong'],
    });
    const ended = after(state, 'knock');
    expect(ended).toMatchObject({
      isOver: true,
      showdown: { round: 1, hands: [{ lost: 2, lives: 0 }, {}, {}] },
    });
    expect([ended.deals > 1, lives(ended).filter(Boolean).length, places(ended).at(-1)]).toEqual([
      true,
      1,
      [0, 3],
    ]);
  });

  test('nobody joins, and whoever has left by the next deal is out', () => {
    const between = after(dealt([HIGH, LOW, ALSO_LOW]), ...lastTurns);
    const next = (...ids) =>
      after(
        reseat(
          between,
          ids.map((id) => ({ id })),
        ),
        'next-round',
      );
    expect(lives(next(1, 2, 7))).toEqual([0, 2, 2]);
    expect(next(1)).toMatchObject({ isOver: true, deals: 1 });
    expect([next(7).isOver, lives(next(7))]).toEqual([true, [3, 2, 2]]);
  });

  test('a round that is cut short does not count', () => {
    const between = after(dealt([HIGH, LOW, ALSO_LOW]), ...lastTurns);
    expect(stop(after(between, 'next-round', 'draw'))).toEqual(between);
  });
});

const matches = fc.tuple(
  fc.array(fc.constantFrom(null, null, 'easy', 'strong'), { minLength: 2, maxLength: 9 }),
  fc.nat().map((nth) => nthSeed('batida', nth)),
  // People who never knock reach the other endings.
  fc.constantFrom(['knock'], ['keep'], ['knock', 'draw']),
  fc.array(fc.nat(100), { minLength: 23, maxLength: 23 }),
);

/** More moves than any of these matches needs. */
const LONGEST_MATCH = 20_000;

function* statesOf(bots, secret, shunned, picks) {
  let state = start(seatsOf(bots), secret);
  for (let step = 0; step < LONGEST_MATCH; step++) {
    yield state;
    if (state.isOver) return;
    const [seat = 0] = waitingFor(state);
    const moves = probe.moves.filter(({ type }) => !shunned.includes(type));
    const from = picks[step % picks.length] + step;
    const rotated = moves.map((_, nth) => moves[(from + nth) % moves.length]);
    state = play(
      state,
      seat,
      rotated.find((move) => play(state, seat, move).ok),
    ).state;
  }
}

test('every match ends with one winner, and no card is ever lost or doubled', () => {
  fc.assert(
    fc.property(matches, (match) => {
      const states = [...statesOf(...match)];
      const decks = states.flatMap(({ round }) =>
        round
          ? [...round.hands.flatMap((hand) => hand.cards), ...round.pile, ...round.discards]
              .sort((a, b) => a - b)
              .join()
          : [],
      );
      expect(decks.filter((deck) => deck !== DECK.join())).toEqual([]);
      const last = states.at(-1);
      expect([last.isOver, lives(last).filter(Boolean).length]).toEqual([true, 1]);
      expect(batidaRecord.schema.parse(last)).toEqual(last);
    }),
    { numRuns: 30 },
  );
});

test('no view or hint depends on a hidden card', () => {
  fc.assert(
    fc.property(matches, fc.option(fc.nat(8)), (match, watcher) => {
      for (const state of [...statesOf(...match)].filter((_, step) => step % 7 === 0).slice(0, 60)) {
        for (const seat of [watcher, ...waitingFor(state)]) {
          const other = { ...probe.withOtherHiddenCards(state, seat), secret: '' };
          expect(view(other, seat, true)).toEqual(view(state, seat, true));
        }
      }
    }),
    { numRuns: 15 },
  );
});
