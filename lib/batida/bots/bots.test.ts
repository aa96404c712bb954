import { describe, expect, test } from 'vitest';
import { cardText, newDecks } from '../../cards/card';
import { nthSeed, shuffled } from '../../cards/shuffle';
import { dealRound, endingOf, handInTurn, knockerOf, playTurn, sightOf } from '../rules/round';
import { discardsFrom, worthOf } from '../rules/rules';
import { botMove } from './bots';
import { openingOf, totalWith } from './draws';
import { rivalsIn } from './rivals';
import { strongAdvice } from './strong';

const DECK = newDecks(1);
const cards = (text) => text.split(' ').map((name) => DECK.find((card) => cardText(card) === name));
const card = (name) => cards(name)[0];

/** Turns in order of play: "knock", "5♦" for drawing and throwing that card, or "K♥ 5♦" for taking and throwing. */
function sight(hand, discards, { seats = 4, turns = [], pileLeft = 20 } = {}) {
  const played = turns.map((text, at) => {
    const seat = at % seats;
    if (text === 'knock') return { seat, type: 'knock' };
    const [first, second] = cards(text);
    return second === undefined
      ? { seat, type: 'draw', threw: first }
      : { seat, type: 'take', took: first, threw: second };
  });
  const round = {
    hands: Array.from({ length: seats }, (_, seat) => ({ seat, cards: cards(hand) })),
    pile: Array(pileLeft).fill(0),
    discards: cards(discards),
    taken: null,
    turns: played,
  };
  return sightOf(round, turns.length % seats);
}

const moveFor = (...args) => strongAdvice(sight(...args)).move.type;
function thrown(...args) {
  const seen = sight(...args);
  const { move, reason } = strongAdvice(seen);
  return [cardText(seen.cards[move.index]), reason.type];
}

test('the quick total after a draw is the one that the rules give', () => {
  for (let deal = 0; deal < 150; deal++) {
    const deck = shuffled(DECK, nthSeed('draws', deal));
    const hand = deck.splice(0, 3);
    expect(deck.map((next) => totalWith(openingOf(hand), next))).toEqual(
      deck.map((next) => discardsFrom([...hand, next], null)[0].total),
    );
  }
});

test.each([2, 3, 4, 5, 6, 7, 8, 9])(
  'at %i seats every move is legal, and every total in a reason is true',
  (seats) => {
    for (let deal = 0; deal < 40; deal++) {
      let round = dealRound([...Array(seats).keys()], nthSeed('legal', 100 * seats + deal));
      let promised = null;
      while (!endingOf(round)) {
        const { seat } = handInTurn(round);
        const seen = sightOf(round, seat);
        const { move, reason } = strongAdvice(seen);
        expect(playTurn(round, move).ok).toBe(true);
        // Some seats take whatever is on top, as a person may, so that advice is also asked for after a bad move.
        const kind = (seat + deal) % 4;
        const isCareless = kind === 0 && knockerOf(round.turns) === null && seen.choices.includes('take');
        const result = playTurn(
          round,
          isCareless ? { type: 'take' } : kind === 1 ? botMove('easy', seen) : move,
        );
        expect(result.ok).toBe(true);
        round = result.state;
        if (kind < 2) continue;
        if (reason.type === 'top-helps') promised = reason.worth.total;
        if (move.type !== 'discard') continue;
        const worth = worthOf(round.hands[seat].cards);
        if (promised !== null) expect(worth.total).toBe(promised);
        if (reason.type === 'keeps-most') expect(worth).toEqual(reason.worth);
        promised = null;
      }
    }
  },
);

test.each(['easy', 'strong'])('the %s bot takes the card that makes 31 rather than knock', (level) => {
  for (const pileLeft of [20, 21])
    expect(botMove(level, sight('K♠ Q♠ J♠', 'A♠', { pileLeft }))).toEqual({ type: 'take' });
});

test('the easy bot overlooks a good discard on some turns, but never draws from an empty pile', () => {
  const moveWith = (pileLeft) =>
    botMove('easy', sight('K♠ 2♦ 3♣', 'Q♠', { pileLeft, turns: ['knock'] })).type;
  expect([20, 21, 0].map(moveWith)).toEqual(['take', 'draw', 'take']);
});

test('a card that was taken is remembered until it is thrown', () => {
  const holds = (turns) => rivalsIn(sight('2♠ 3♦ 4♣', '5♦', { seats: 2, turns }))[0].holds;
  expect(holds(['K♥ 5♦'])).toEqual([card('K♥')]);
  expect(holds(['K♥ 5♦', '6♦', 'K♥'])).toEqual([]);
});

describe('the strong bot', () => {
  test('takes the third of a kind', () => {
    expect(moveFor('2♠ 2♥ 9♦', '2♣')).toBe('take');
  });

  test('draws rather than take a small gain', () => {
    expect(strongAdvice(sight('9♠ 7♥ 5♦', '2♠')).reason).toMatchObject({
      type: 'top-adds-little',
      total: 11,
    });
  });

  test('counts the cards that are gone when it weighs a draw', () => {
    const last = { seats: 2, turns: ['knock'] };
    expect(moveFor('8♥ 7♥ 3♣', '2♥', last)).toBe('draw');
    expect(moveFor('8♥ 7♥ 3♣', 'A♥ K♥ Q♥ J♥ 10♥ 9♥ 2♥', last)).toBe('take');
  });

  test('keeps its hand when the pile is empty and the discard is no use', () => {
    expect(moveFor('K♠ Q♠ 4♠', '2♥', { turns: ['knock'], pileLeft: 0 })).toBe('keep');
  });

  test('keeps a pair when that costs no points', () => {
    expect(thrown('K♠ 3♠ 3♥ 4♦', '9♣')).toEqual(['4♦', 'keeps-pair']);
  });

  test('does not throw an ace to a next seat that collects its suit', () => {
    const turns = ['K♥ 5♦', '6♦', '7♦'];
    expect(thrown('K♠ Q♠ A♥ 4♣', '5♦ 6♦ 7♦', { turns })[0]).toBe('4♣');
  });

  test('holds back even its lowest card from that seat, unless the seat has knocked', () => {
    const hand = 'K♠ Q♠ 7♥ 8♣';
    expect(thrown(hand, '5♦ 6♦', { seats: 2, turns: ['K♥ 5♦'] })).toEqual(['8♣', 'next-collects']);
    expect(thrown(hand, '5♦ 6♦', { seats: 2, turns: ['K♥ 5♦', '6♦', 'knock'] })[0]).toBe('7♥');
  });

  test('knocks with less at a full table', () => {
    expect(moveFor('K♠ 9♠ 2♥', '3♦', { seats: 9 })).toBe('knock');
    expect(moveFor('K♠ 9♠ 2♥', '3♦', { seats: 2 })).toBe('draw');
  });

  test('needs more to knock as the round goes on', () => {
    expect(moveFor('K♠ 9♠ 4♠', '3♦')).toBe('knock');
    expect(moveFor('K♠ 9♠ 4♠', '3♦', { turns: Array(20).fill('3♦') })).toBe('draw');
  });
});
