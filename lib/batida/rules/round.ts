// One round, from the deal to the last turn. It knows nothing of lives or bots.
import { type Card, newDecks } from '../../cards/card';
import type { SeatId } from '../../cards/seating';
import { type Seed, shuffled } from '../../cards/shuffle';
import { accept, type Result, refuse } from '../../result';
import { HAND_SIZE, MOST_TURNS, THIRTY_ONE, worthOf } from './rules';
import type { Round, Showdown, Turn } from './state';

/** `keep` is only for a last turn with an empty pile, where a player could otherwise be forced to spoil their hand. */
export type TurnMove = { type: 'draw' | 'take' | 'knock' | 'keep' } | { type: 'discard'; index: number };

export type TurnRefusal = 'not-allowed' | 'just-taken';

const DECK = newDecks(1);

export function dealRound(order: SeatId[], seed: Seed): Round {
  const pile = shuffled(DECK, seed);
  const hands = order.map((seat) => ({ seat, cards: pile.splice(0, HAND_SIZE) }));
  return { hands, discards: pile.splice(0, 1), pile, taken: null, turns: [] };
}

export function handInTurn({ hands, turns }: Round): Round['hands'][number] {
  const hand = hands[turns.length % hands.length];
  if (!hand) throw new RangeError('A round has no hands.');
  return hand;
}

export const knockerOf = (turns: Turn[]): SeatId | null =>
  turns.findLast(({ type }) => type === 'knock')?.seat ?? null;

/** Null while the round goes on. After a knock the others get their last turn, whatever is left of the pile. */
export function endingOf(round: Round): Showdown['ending'] | null {
  const { hands, pile, turns } = round;
  const next = handInTurn(round);
  if (next.cards.length > HAND_SIZE) return null;
  if (hands.some(({ cards }) => worthOf(cards).total === THIRTY_ONE)) return 'thirty-one';
  const knocker = knockerOf(turns);
  if (knocker !== null) return next.seat === knocker ? 'knock' : null;
  if (pile.length === 0) return 'empty-pile';
  return turns.length === MOST_TURNS * hands.length ? 'out-of-turns' : null;
}

/** What the seat in turn may do. */
export function choicesIn(round: Round): TurnMove['type'][] {
  if (handInTurn(round).cards.length > HAND_SIZE) return ['discard'];
  if (knockerOf(round.turns) === null) return ['draw', 'take', 'knock'];
  return round.pile.length > 0 ? ['draw', 'take'] : ['keep', 'take'];
}

/** Makes a move for the seat in turn. */
export function playTurn(round: Round, move: TurnMove): Result<Round, TurnRefusal> {
  if (!choicesIn(round).includes(move.type)) return refuse('not-allowed');
  const { pile, discards, taken, turns } = round;
  const hand = handInTurn(round);
  const { seat } = hand;
  const holding = (cards: Card[]): Round['hands'] =>
    round.hands.map((one) => (one === hand ? { seat, cards } : one));
  switch (move.type) {
    case 'draw':
      return accept({ ...round, hands: holding([...hand.cards, ...pile.slice(0, 1)]), pile: pile.slice(1) });
    case 'take': {
      const hands = holding([...hand.cards, ...discards.slice(-1)]);
      return accept({ ...round, hands, discards: discards.slice(0, -1), taken: discards.at(-1) ?? null });
    }
    case 'discard': {
      const threw = hand.cards[move.index];
      if (threw === undefined) return refuse('not-allowed');
      if (threw === taken) return refuse('just-taken');
      const turn: Turn =
        taken === null ? { seat, type: 'draw', threw } : { seat, type: 'take', took: taken, threw };
      const hands = holding(hand.cards.filter((card) => card !== threw));
      return accept({ hands, pile, discards: [...discards, threw], taken: null, turns: [...turns, turn] });
    }
    default:
      return accept({ ...round, turns: [...turns, { seat, type: move.type }] });
  }
}

/** All that one seat can know of a round. The screen, the hint and the bots get nothing else. */
export type Sight = {
  /** The seats in order of play. */
  order: SeatId[];
  /** Null for someone who is only watching, whose `cards` are then empty. */
  me: SeatId | null;
  cards: Card[];
  inTurn: SeatId;
  /** What the seat in turn may do, which also tells whether it holds a fourth card. */
  choices: TurnMove['type'][];
  taken: Card | null;
  discards: Card[];
  pileLeft: number;
  turns: Turn[];
  knocker: SeatId | null;
};

export function sightOf(round: Round, seat: SeatId | null): Sight {
  const own = round.hands.find((hand) => hand.seat === seat);
  return {
    order: round.hands.map((hand) => hand.seat),
    me: own?.seat ?? null,
    cards: own?.cards ?? [],
    inTurn: handInTurn(round).seat,
    choices: choicesIn(round),
    taken: round.taken,
    discards: round.discards,
    pileLeft: round.pile.length,
    turns: round.turns,
    knocker: knockerOf(round.turns),
  };
}
