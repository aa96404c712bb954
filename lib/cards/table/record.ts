import { z } from 'zod';
import { takedownMark } from '../../games/moderation';
import { upgradeFrom } from '../../record-shape';
import { convertedRecord, envelopeSchema, fromEnvelope, recordFormat, toEnvelope } from '../../store/record';
import { DAY_SECONDS, type Fields, type Read, type Store, StoreError, type Write } from '../../store/store';
import { type Decision, FENCE, update } from '../../store/update';
import type { CardGame } from '../card-game';
import { findGame } from '../match';
import { type Table, tableSchema } from './state';

export const TABLE_DAYS = 7;

const FIELD = 'table';

const formerTable = z.looseObject({
  match: z.looseObject({
    game: z.string(),
    state: z.looseObject({ seats: z.array(z.looseObject({ id: z.int() })) }).nullable(),
  }),
  members: z.array(z.looseObject({ id: z.int(), stack: z.int().nullable(), decisions: z.int() })),
});

/** In format 1 only the table remembers the points of someone who has left Trinta e Um. */
function withBench({ match: { game, state }, members }: z.infer<typeof formerTable>): unknown {
  if (game !== 'trinta-e-um' || !state) return state;
  const left = members.filter(
    ({ id, stack }) => stack !== null && !state.seats.some((seat) => seat.id === id),
  );
  return { ...state, bench: left.map(({ id, name, bot, stack }) => ({ id, name, bot, points: stack })) };
}

/** Format 1 has the options beside the game's name and the game's state bare. It keeps no history and runs no race. */
const wrapTheState = upgradeFrom(formerTable, (table) => {
  const { game, state, ...chosen } = table.match;
  const options = game === 'trinta-e-um' ? { ...chosen, atOnce: false, target: null } : chosen;
  return {
    ...table,
    match: { game, options, state: state && { v: 1, data: withBench(table) } },
    lastMatch: null,
    members: table.members.map((member) => ({ ...member, turns: member.decisions, activeAt: 0 })),
    departures: [],
  };
});

const storedTable = tableSchema.extend({
  match: tableSchema.shape.match.extend({ state: envelopeSchema.nullable() }),
  lastMatch: envelopeSchema.nullable(),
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
      const lastMatch = table.lastMatch && fromEnvelope(game.record, table.lastMatch);
      return { ...table, match: { game: game.id, options: options.data, state }, lastMatch };
    },
    close({ match, lastMatch, ...table }) {
      const wrapped = (state: unknown): z.infer<typeof envelopeSchema> | null =>
        state === null ? null : toEnvelope(knownGame(match.game).record, state);
      return { ...table, match: { ...match, state: wrapped(match.state) }, lastMatch: wrapped(lastMatch) };
    },
  },
);

const keyOf = (code: string): string => `table:${code}`;

export const tableRead = (code: string): Read => ({ key: keyOf(code), names: [FIELD] });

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

const saving = (table: Table): Write => ({
  fields: { [FIELD]: tableRecord.encode(table) },
  ttlSeconds: TABLE_DAYS * DAY_SECONDS,
});

export function updateTable<Outcome>(
  store: Store,
  code: string,
  decide: (table: Table | undefined) => { outcome: Outcome; table?: Table },
  mayWrite?: () => Promise<boolean>,
): Promise<Outcome> {
  function decideOn(fields: Fields): Decision<Outcome> {
    const { outcome, table } = decide(tableRecord.decode(fields[FIELD]));
    return { outcome, write: table && saving(table) };
  }
  return update(store, keyOf(code), [FIELD], decideOn, mayWrite);
}

/** Writes even where there is no table, so that any write decided earlier fails. */
export const touchTable = (store: Store, code: string, change: (table: Table) => Table): Promise<null> =>
  update(store, keyOf(code), [FIELD], (fields) => {
    const table = tableRecord.decode(fields[FIELD]);
    return { outcome: null, write: table ? saving(change(table)) : FENCE };
  });

/** Leaves no mark where there is no table. */
export const takeDownTable = (store: Store, code: string): Promise<null> =>
  update(store, keyOf(code), [FIELD], (fields) => ({
    outcome: null,
    write: FIELD in fields ? { ...FENCE, replace: true, echoes: [takedownMark(code)] } : undefined,
  }));
