import { z } from 'zod';
import { cardsSchema, seedSchema } from '@/lib/cards/schema';
import { HAND_MOVES, TABLE_NAMES } from './rules';
import type { State } from './state';

const count = z.int().nonnegative();
const table = z.enum(TABLE_NAMES);
const choice = z.enum([...HAND_MOVES, 'insure', 'decline']);
const shoe = z.object({ number: count, seed: seedSchema, dealt: count, discards: count });
const hand = z.object({
  cards: cardsSchema,
  bet: count,
  status: z.enum(['open', 'stood', 'doubled', 'surrendered']),
});

const seat = z.object({
  id: count,
  name: z.string(),
  chips: count,
  lastBet: count,
  nextBet: count.nullable(),
  training: z.boolean(),
  verdict: z.object({ chosen: choice, best: choice, cost: z.number() }).nullable(),
  tally: z.object({
    rounds: count,
    wins: count,
    losses: count,
    restarts: count,
    judged: count,
    right: count,
    chipTrail: z.array(count),
  }),
});

const round = z.object({
  table,
  phase: z.enum(['insurance', 'playing', 'settled']),
  dealer: cardsSchema,
  boxes: z.array(
    z.object({ seat: count, name: z.string(), hands: z.array(hand), insurance: count.nullable() }),
  ),
});

export const blackjackSchema: z.ZodType<State> = z.object({
  table,
  secret: seedSchema,
  shoe,
  retired: z.array(shoe),
  reserve: z.int(),
  roundsDealt: count,
  seats: z.array(seat),
  bench: z.array(seat),
  round: round.nullable(),
});
