import { z } from 'zod';
import { BOT_LEVELS } from '../../cards/cast';
import { cardSchema, cardsSchema, seedSchema } from '../../cards/schema';
import { type RecordShape, upgradeFrom } from '../../record-shape';
import { HAND_SIZE, USUAL_MATCH_TARGET } from './rules';

const count = z.int().nonnegative();

const seat = z.object({ id: count, name: z.string(), bot: z.enum(BOT_LEVELS).nullable(), points: count });

/** `rounds` counts those of this match into which the seat was dealt. */
const entrant = seat.extend({ rounds: count });

/** A hand repeats the name, so that a showdown can be shown after the seat has left. */
const hand = z.object({
  seat: count,
  name: z.string(),
  cards: cardsSchema.length(HAND_SIZE),
  decided: z.boolean(),
  swap: z.object({ index: count, discard: cardSchema }).nullable(),
});

export const matchSchema = z.object({
  /** Each round's pile follows from this and `deals`, so only the hands are kept. */
  secret: seedSchema,
  /** Rounds dealt from this secret. */
  deals: count,
  round: count,
  phase: z.enum(['playing', 'showdown', 'ended']),
  /** Whether everyone chooses at the same time, and not one after another. */
  atOnce: z.boolean(),
  /** The points that win this match, and a rematch. Null for no race. */
  target: count.nullable(),
  rematchTarget: count.nullable(),
  seats: z.array(entrant),
  /** Those who have played in this match and left, newest first. They keep their row and their points. */
  bench: z.array(entrant),
  /** In order of play. */
  hands: z.array(hand),
  /** The showdown before this round, for whoever missed it. */
  previous: z.array(hand),
  /** The winners of the latest rounds, oldest first. */
  winners: z.array(z.array(count)),
});

export type Seat = z.infer<typeof seat>;
export type Entrant = z.infer<typeof entrant>;
export type Hand = z.infer<typeof hand>;
export type State = z.infer<typeof matchSchema>;

const uncounted = z.array(z.looseObject({}));

/**
 * Format 1 is played in order and with no target. It does not say when anyone joined, so all count as having played
 * throughout. Only a table gives it a bench.
 */
const fromFormat1 = upgradeFrom(
  z.looseObject({ round: count, seats: uncounted, bench: uncounted.default([]) }),
  (state) => {
    const counted = (seats: object[]): object[] => seats.map((one) => ({ ...one, rounds: state.round }));
    const race = { atOnce: false, target: null, rematchTarget: USUAL_MATCH_TARGET, finish: null };
    return { ...state, ...race, seats: counted(state.seats), bench: counted(state.bench) };
  },
);

const format2Hands = z
  .array(z.looseObject({ swap: z.object({ place: count, discard: cardSchema }).nullable() }))
  .transform((hands) =>
    hands.map(({ swap, ...hand }) => ({
      ...hand,
      swap: swap && { index: swap.place, discard: swap.discard },
    })),
  );

/** Format 2 calls the index of a swapped card its `place`. */
const fromFormat2 = upgradeFrom(
  z.looseObject({ hands: format2Hands, previous: format2Hands }),
  (state) => state,
);

/**
 * Earlier formats play on after the target is reached, and `finish` holds the round in which it was. A match that has
 * gone past that round continues with no target, and one that has not is over.
 */
const endAtTheTarget = upgradeFrom(
  z.looseObject({ round: count, finish: z.object({ round: count }).nullable() }),
  ({ finish, ...state }) => {
    if (!finish) return state;
    return finish.round < state.round ? { ...state, target: null } : { ...state, phase: 'ended' };
  },
);

export const trintaRecord: RecordShape<State> = {
  kind: 'Trinta e Um',
  schema: matchSchema,
  upgrades: [fromFormat1, fromFormat2, endAtTheTarget],
};
