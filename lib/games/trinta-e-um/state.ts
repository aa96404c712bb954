import { z } from 'zod';
import { cardSchema, cardsSchema, seedSchema } from '@/lib/cards/schema';
import { BOT_LEVELS } from '@/lib/cards/seating';
import { HAND_SIZE } from './rules';

const count = z.int().nonnegative();

const seat = z.object({ id: count, name: z.string(), bot: z.enum(BOT_LEVELS).nullable(), points: count });

/** It has the name too, so a showdown still reads after the seat has left. */
const hand = z.object({
  seat: count,
  name: z.string(),
  cards: cardsSchema.length(HAND_SIZE),
  decided: z.boolean(),
  swap: z.object({ place: count, discard: cardSchema }).nullable(),
});

export const matchSchema = z.object({
  /** Each round's pile follows from this and `deals`, so only the hands are kept. */
  secret: seedSchema,
  /** Rounds dealt in this match and all those before it. */
  deals: count,
  round: count,
  phase: z.enum(['playing', 'showdown', 'ended']),
  seats: z.array(seat),
  /** In order of play. */
  hands: z.array(hand),
  /** The showdown before this round, for whoever missed it. */
  previous: z.array(hand),
  /** The winners of the latest rounds, oldest first. */
  winners: z.array(z.array(count)),
});

export type Seat = z.infer<typeof seat>;
export type Hand = z.infer<typeof hand>;
export type State = z.infer<typeof matchSchema>;
