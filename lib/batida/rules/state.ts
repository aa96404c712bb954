import { z } from 'zod';
import { BOT_LEVELS } from '../../cards/cast';
import { cardSchema, cardsSchema, seedSchema } from '../../cards/schema';
import type { RecordShape } from '../../record-shape';
import { LIVES } from './rules';

const count = z.int().nonnegative();

const seat = z.object({
  id: count,
  name: z.string(),
  bot: z.enum(BOT_LEVELS).nullable(),
  /** The round in which each of its lives was lost. */
  losses: z.array(count).max(LIVES),
  /** Whether it has left the table, and so gives up its lives at the next deal. */
  hasLeft: z.boolean(),
});

/** A finished turn, as everyone saw it. `took` is the top discard, and a card drawn from the pile is not recorded. */
const turn = z.discriminatedUnion('type', [
  z.object({ seat: count, type: z.literal('draw'), threw: cardSchema }),
  z.object({ seat: count, type: z.literal('take'), took: cardSchema, threw: cardSchema }),
  z.object({ seat: count, type: z.enum(['knock', 'keep']) }),
]);

const hand = z.object({ seat: count, cards: cardsSchema });

const round = z.object({
  /** In order of play. The seat in turn may hold a fourth card, which is then its last. */
  hands: z.array(hand),
  /** The next card to be drawn is the first. */
  pile: cardsSchema,
  /** The top card is the last. */
  discards: cardsSchema,
  /** The fourth card of the seat in turn, if it came from the discards. */
  taken: cardSchema.nullable(),
  turns: z.array(turn),
});

const showdown = z.object({
  round: count,
  ending: z.enum(['thirty-one', 'knock', 'empty-pile', 'out-of-turns']),
  /** In order of play. `lives` are those that the hand's seat had left afterwards. */
  hands: z.array(hand.extend({ lost: count, lives: count })),
  /** Each seat's last turn. */
  turns: z.array(turn),
  /** Whether it would have put everyone out, so that nobody lost a life. */
  isVoid: z.boolean(),
});

const schema = z.object({
  secret: seedSchema,
  /** How many rounds have been dealt. */
  deals: count,
  /** The same seats from start to end, in order around the table. */
  seats: z.array(seat),
  /** Null between rounds. */
  round: round.nullable(),
  /** The latest one in which a person played, or the latest of all in a match of bots alone. */
  showdown: showdown.nullable(),
  isOver: z.boolean(),
});

export type Seat = z.infer<typeof seat>;
export type Turn = z.infer<typeof turn>;
export type Round = z.infer<typeof round>;
export type Showdown = z.infer<typeof showdown>;
export type State = z.infer<typeof schema>;

export const livesOf = ({ losses }: Seat): number => LIVES - losses.length;

export const batidaRecord: RecordShape<State> = { kind: 'Batida', schema };
