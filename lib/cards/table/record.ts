import { z } from 'zod';
import { takedownMark } from '../../games/moderation';
import type { Site } from '../../player/feature';
import { type Upgrade, upgradeFrom } from '../../record-shape';
import { convertedRecord, envelopeSchema, fromEnvelope, recordFormat, toEnvelope } from '../../store/record';
import { DAY_SECONDS, type Fields, type Read, type Store, StoreError, type Write } from '../../store/store';
import { type Decision, FENCE, update } from '../../store/update';
import type { CardGame } from '../card-game';
import { cardGamesOf } from '../feature';
import { type Table, tableSchema } from './state';

export const TABLE_DAYS = 7;

const FIELD = 'table';

const format1Table = z.looseObject({
  match: z.looseObject({ game: z.string(), state: z.unknown() }),
  members: z.array(
    z.looseObject({
      id: z.int(),
      name: z.string(),
      bot: z.unknown(),
      stack: z.int().nullable(),
      decisions: z.int(),
    }),
  ),
});

/** Format 1 stores the options beside the game's id, the state without an envelope, and no history. */
const wrapTheState = (games: CardGame[]): Upgrade =>
  upgradeFrom(format1Table, (table) => {
    const { game, state, ...options } = table.match;
    const stored = { options, state };
    const match = games.find(({ id }) => id === game)?.fromFormat1Table?.(stored, table.members) ?? stored;
    return {
      ...table,
      match: { game, options: match.options, state: match.state && { v: 1, data: match.state } },
      lastMatch: null,
      members: table.members.map((member) => ({ ...member, turns: member.decisions, activeAt: 0 })),
      departures: [],
    };
  });

/** Format 2 calls a member's player its `owner`. */
const renameOwners = upgradeFrom(z.looseObject({ members: z.array(z.looseObject({})) }), (table) => ({
  ...table,
  members: table.members.map(({ owner, ...member }) => ({ ...member, player: owner })),
}));

/** Earlier formats tell only of departures, and leave it to the game's own rules to end a match. */
const addNoticesAndEnd = upgradeFrom(
  z.looseObject({ departures: z.array(z.looseObject({})), match: z.looseObject({}), closed: z.boolean() }),
  ({ departures, ...table }) => ({
    ...table,
    notices: departures.map((departure) => ({ ...departure, kind: 'left' })),
    match: { ...table.match, isStopped: table.closed },
  }),
);

const storedTable = tableSchema.extend({
  match: z.object({
    game: z.string(),
    options: z.unknown(),
    state: envelopeSchema.nullable(),
    isStopped: z.boolean(),
  }),
  lastMatch: envelopeSchema.nullable(),
});

/**
 * Opens a table with one of `games`, so that its match holds the game's rules. The game's state has a format of its
 * own, so a game can change its record without changing this one.
 */
export const tableRecord = (games: CardGame[]) =>
  convertedRecord(
    recordFormat({
      kind: 'table',
      schema: storedTable,
      upgrades: [wrapTheState(games), renameOwners, addNoticesAndEnd],
    }),
    {
      open({ match, ...table }): Table {
        const game = games.find(({ id }) => id === match.game);
        if (!game) throw new StoreError('newer', 'a table is of a game that this build does not have');
        const options = game.options.safeParse(match.options);
        if (!options.success) throw new StoreError('corrupt', 'a table record is faulty at its options');
        const state = match.state && fromEnvelope(game.record, match.state);
        const lastMatch = table.lastMatch && fromEnvelope(game.record, table.lastMatch);
        return { ...table, match: { ...match, game, options: options.data, state }, lastMatch };
      },
      close({ match: { game, state, ...match }, lastMatch, ...table }) {
        const wrap = (bare: unknown): z.infer<typeof envelopeSchema> | null =>
          bare === null ? null : toEnvelope(game.record, bare);
        return {
          ...table,
          match: { ...match, game: game.id, state: wrap(state) },
          lastMatch: wrap(lastMatch),
        };
      },
    },
  );

const tableIn = (site: Site, fields: Fields): Table | undefined =>
  tableRecord(cardGamesOf(site)).decode(fields[FIELD]);

const keyOf = (code: string): string => `table:${code}`;

export const tableRead = (code: string): Read => ({ key: keyOf(code), names: [FIELD] });

export async function readTable(
  site: Site,
  code: string,
): Promise<{ table: Table | undefined; version: string }> {
  const { fields, version } = await site.store.read(keyOf(code), [FIELD]);
  return { table: tableIn(site, fields), version };
}

/** A value that changes whenever the table does and reveals nothing else. It costs one store command. */
export const tableVersion = async (store: Store, code: string): Promise<string> =>
  (await store.read(keyOf(code), [])).version;

const saving = (table: Table): Write => ({
  fields: { [FIELD]: tableRecord([table.match.game]).encode(table) },
  ttlSeconds: TABLE_DAYS * DAY_SECONDS,
});

export function updateTable<Outcome>(
  site: Site,
  code: string,
  decide: (table: Table | undefined) => { outcome: Outcome; table?: Table },
  mayWrite?: () => Promise<boolean>,
): Promise<Outcome> {
  function decideOn(fields: Fields): Decision<Outcome> {
    const { outcome, table } = decide(tableIn(site, fields));
    return { outcome, write: table && saving(table) };
  }
  return update(site.store, keyOf(code), [FIELD], decideOn, mayWrite);
}

/** Writes even if the table does not exist, so that a concurrent write based on an earlier read fails. */
export const touchTable = (site: Site, code: string, change: (table: Table) => Table): Promise<null> =>
  update(site.store, keyOf(code), [FIELD], (fields) => {
    const table = tableIn(site, fields);
    return { outcome: null, write: table ? saving(change(table)) : FENCE };
  });

/** Does nothing if the table does not exist. */
export const takeDownTable = (store: Store, code: string): Promise<null> =>
  update(store, keyOf(code), [FIELD], (fields) => ({
    outcome: null,
    write: FIELD in fields ? { ...FENCE, replace: true, echoes: [takedownMark(code)] } : undefined,
  }));
