import { z } from 'zod';
import type { CardGame } from '../cards/card-game';
import { findGame } from '../play/match';
import { type Table, tableSchema } from '../play/state';
import { upgradeFrom } from '../record-shape';
import { convertedRecord, envelopeSchema, fromEnvelope, recordFormat, toEnvelope } from '../store/record';
import { DAY_SECONDS, type Store, StoreError } from '../store/store';
import { update } from '../store/update';

export const TABLE_DAYS = 7;

const FIELD = 'table';

/** Format 1 has the options beside the game's name, and the game's state bare. */
const wrapTheState = upgradeFrom(
  z.looseObject({ match: z.looseObject({ game: z.string(), state: z.unknown() }) }),
  ({ match: { game, state, ...options }, ...table }) => ({
    ...table,
    match: { game, options, state: state && { v: 1, data: state } },
  }),
);

const storedTable = tableSchema.extend({
  match: tableSchema.shape.match.extend({ state: envelopeSchema.nullable() }),
});

function knownGame(id: string): CardGame {
  const game = findGame(id);
  if (!game) throw new StoreError('newer', 'a table is of a game that this build does not have');
  return game;
}

/** The game's state has a format of its own, so a game changes its record without touching this one. */
export const tableRecord = convertedRecord(
  recordFormat({ kind: 'table', schema: storedTable, upgrades: [wrapTheState] }),
  {
    open({ match, ...table }): Table {
      const game = knownGame(match.game);
      const options = game.options.safeParse(match.options);
      if (!options.success) throw new StoreError('corrupt', 'a table record is faulty at its options');
      const state = match.state && fromEnvelope(game.record, match.state);
      return { ...table, match: { game: game.id, options: options.data, state } };
    },
    close: ({ match, ...table }) => ({
      ...table,
      match: {
        ...match,
        state: match.state === null ? null : toEnvelope(knownGame(match.game).record, match.state),
      },
    }),
  },
);

const keyOf = (code: string): string => `table:${code}`;

export async function readTable(
  store: Store,
  code: string,
): Promise<{ table: Table | undefined; version: string }> {
  const { fields, version } = await store.read(keyOf(code), [FIELD]);
  return { table: tableRecord.decode(fields[FIELD]), version };
}

/** Changes whenever the table does, and tells nothing else. One store command. */
export const tableVersion = async (store: Store, code: string): Promise<string> =>
  (await store.read(keyOf(code), [])).version;

export function updateTable<Outcome>(
  store: Store,
  code: string,
  decide: (table: Table | undefined) => { outcome: Outcome; table?: Table },
): Promise<Outcome> {
  return update(store, keyOf(code), [FIELD], (fields) => {
    const { outcome, table } = decide(tableRecord.decode(fields[FIELD]));
    return {
      outcome,
      write: table && {
        fields: { [FIELD]: tableRecord.encode(table) },
        ttlSeconds: TABLE_DAYS * DAY_SECONDS,
      },
    };
  });
}
