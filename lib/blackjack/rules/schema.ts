import { z } from 'zod';
import { DECK_SIZE } from '../../cards/card';
import { cardsSchema, seedSchema } from '../../cards/schema';
import { type RecordShape, upgradeFrom } from '../../record-shape';
import { HAND_MOVES, VARIANTS } from './rules';
import { ENDINGS, NO_RUNS, RUN_LENGTH } from './run';
import type { State } from './state';

const count = z.int().nonnegative();
const variant = z.enum(VARIANTS);
const choice = z.enum([...HAND_MOVES, 'insure', 'decline']);
const shoe = z.object({ number: count, seed: seedSchema, dealt: count, discards: count });
const hand = z.object({
  cards: cardsSchema,
  bet: count,
  status: z.enum(['open', 'stood', 'doubled', 'surrendered']),
});

const showdown = z.object({ win: z.number(), lose: z.number() });
const chances = z.union([
  z.object({ total: count, bust: z.number(), dealerBust: z.number(), standing: showdown, oneCard: showdown }),
  z.object({ dealerNatural: z.number() }),
]);
const verdict = z.object({
  chosen: choice,
  best: choice,
  cost: z.number(),
  chances: chances.optional(),
  chart: choice.optional(),
});
const notebook = z.object({
  mistakes: z.array(z.object({ hand: cardsSchema, up: count.max(DECK_SIZE - 1), verdict })),
  marks: z.record(variant, z.record(z.string(), z.object({ tries: count, right: count }))),
});

const run = z.array(z.enum(ENDINGS)).max(RUN_LENGTH);

const seat = z.object({
  id: count,
  name: z.string(),
  chips: count,
  lastBet: count,
  nextBet: count.nullable(),
  training: z.boolean(),
  counting: z.boolean().optional(),
  verdict: verdict.nullable(),
  notebook: notebook.optional(),
  tally: z.object({
    rounds: count,
    wins: count,
    losses: count,
    restarts: count,
    judged: count,
    right: count,
    chipTrail: z.array(count),
  }),
  runs: z.object({ current: run, earlierBest: run }),
});

const round = z.object({
  variant,
  phase: z.enum(['insurance', 'playing', 'settled']),
  dealer: cardsSchema,
  boxes: z.array(
    z.object({ seat: count, name: z.string(), hands: z.array(hand), insurance: count.nullable() }),
  ),
});

const schema: z.ZodType<State> = z.object({
  variant,
  secret: seedSchema,
  shoe,
  retired: z.array(shoe),
  reserve: z.int(),
  roundsDealt: count,
  seats: z.array(seat),
  bench: z.array(seat),
  round: round.nullable(),
});

const withTable = z.looseObject({ table: variant });

/** Format 1 calls the variant `table`. */
const nameTheVariant = upgradeFrom(withTable.extend({ round: withTable.nullable() }), (state) => ({
  ...state,
  variant: state.table,
  round: state.round && { ...state.round, variant: state.round.table },
}));

const seatsWithRuns = z.array(z.looseObject({}).transform((earlier) => ({ ...earlier, runs: NO_RUNS })));

/** Format 2 has no runs, so a seat's first one begins with its next result. */
const addRuns = upgradeFrom(z.looseObject({ seats: seatsWithRuns, bench: seatsWithRuns }), (state) => state);

export const blackjackRecord: RecordShape<State> = {
  kind: 'Blackjack',
  schema,
  upgrades: [nameTheVariant, addRuns],
};
