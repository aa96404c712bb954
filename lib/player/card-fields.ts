import { z } from 'zod';
import type { CardGame } from '../cards/card-game';
import { newerGame, type PhoneGame } from '../play/phone';
import { upgradeFrom } from '../record-shape';
import { convertedRecord, envelopeSchema, fromEnvelope, recordFormat, toEnvelope } from '../store/record';
import { type PlayerField, playerField } from './field';
import { recentList } from './recent';

/** An entry's id is the table's code, and its title the game. */
export const OPEN_TABLES = recentList('tables', { limit: 10 });

/** In format 1 the game's state is bare, or beside its holder where hands are hidden. */
const wrapTheState = upgradeFrom(
  z.looseObject({
    state: z.union([
      z.strictObject({ match: z.unknown(), holder: z.int().nullable() }),
      z.unknown().transform((match) => ({ match, holder: null })),
    ]),
  }),
  ({ state: { match, holder }, ...saved }) => ({ ...saved, holder, state: { v: 1, data: match } }),
);

const storedPhoneGame = recordFormat({
  kind: 'phone game',
  schema: z.object({
    decisions: z.int(),
    playedAt: z.number(),
    holder: z.int().nullable(),
    state: envelopeSchema,
  }),
  upgrades: [wrapTheState],
});

export const phoneGameField = <State>({ id, record }: CardGame<State>): PlayerField<PhoneGame<State>> =>
  playerField(id, {
    record: convertedRecord(storedPhoneGame, {
      open: (saved) => ({ ...saved, state: fromEnvelope(record, saved.state) }),
      close: (saved) => ({ ...saved, state: toEnvelope(record, saved.state) }),
    }),
    merge: newerGame,
  });
