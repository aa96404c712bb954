// A card game that exists only in tests, to show that shared code hosts one that it has never heard of.
import { z } from 'zod';
import { newDecks } from '@/lib/cards/card';
import type { CardGame } from '@/lib/cards/card-game';
import type { ContractProbe } from '@/lib/cards/contract-probe';
import { nthSeed, shuffled } from '@/lib/cards/shuffle';
import { renamed } from '@/lib/cards/standings';
import { accept, refuse } from '@/lib/result';

const schema = z.object({
  secret: z.string(),
  deals: z.int(),
  seats: z.array(z.object({ id: z.int(), name: z.string(), bot: z.null(), stack: z.int() })),
  hands: z.array(z.object({ seat: z.int(), card: z.int(), isReady: z.boolean() })),
});

type State = z.infer<typeof schema>;
type Move = 'ready' | 'deal';

const waitingFor = ({ hands }: State): number[] =>
  hands.flatMap(({ seat, isReady }) => (isReady ? [] : seat));

const isPlaying = (state: State): boolean => waitingFor(state).length > 0;

function deal(state: State): State {
  const pile = shuffled(newDecks(1), nthSeed(state.secret, state.deals), state.seats.length);
  const hands = state.seats.map(({ id }, place) => ({ seat: id, card: pile[place] ?? 0, isReady: false }));
  return { ...state, deals: state.deals + 1, hands };
}

function ready(before: State, seat: number): State {
  if (!waitingFor(before).includes(seat)) return before;
  const hands = before.hands.map((hand) => (hand.seat === seat ? { ...hand, isReady: true } : hand));
  if (isPlaying({ ...before, hands })) return { ...before, hands };
  const [best] = hands.toSorted((a, b) => b.card - a.card);
  const seats = before.seats.map((one) => ({ ...one, stack: one.stack + Number(one.id === best?.seat) }));
  return { ...before, hands, seats };
}

export const highestCard: CardGame<State, Move, unknown, object> = {
  id: 'carta-maior',
  record: { kind: 'highest card', schema },
  options: z.object({}),
  seatLimits: { fewest: 1, most: 5, bots: false },
  hasHiddenHands: true,
  seatsChange: 'at-the-deal',
  start: (seats, _options, secret) =>
    deal(highestCard.reseat({ secret, deals: 0, seats: [], hands: [] }, seats)),
  optionsOf: () => ({}),
  play(state, seat, move) {
    if (move === 'deal') return isPlaying(state) ? refuse('not-allowed') : accept(deal(state));
    return waitingFor(state).includes(seat) ? accept(ready(state, seat)) : refuse('not-your-turn');
  },
  kindOf: (move) => (move === 'deal' ? 'deal' : 'turn'),
  view: (state, seat) => state.hands.filter((hand) => hand.seat === seat || !isPlaying(state)),
  waitingFor,
  playSafely: ready,
  seats: ({ seats }) => seats,
  reseat: (state, seating) =>
    isPlaying(state)
      ? state
      : { ...state, seats: seating.map(({ id, name, stack = 0 }) => ({ id, name, bot: null, stack })) },
  scores: ({ seats, deals }) =>
    seats.map(({ id, name, stack }) => ({ seat: id, name, score: stack, rounds: deals })),
  rename: (state, nameOf) => ({ ...state, seats: renamed(state.seats, nameOf) }),
  isOver: () => false,
  stop: (state) => state,
};

export const probe: ContractProbe<State, Move> = {
  moves: ['ready', 'deal'],
  options: [],
  withOtherHiddenCards: (state, seat) => ({
    ...state,
    hands: state.hands.map((hand) =>
      hand.seat === seat || !isPlaying(state) ? hand : { ...hand, card: -1 },
    ),
  }),
  secrets: ({ secret }) => [secret],
  roundsEnded: (state) => state.deals - Number(isPlaying(state)),
};
