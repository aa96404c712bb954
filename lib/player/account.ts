// Who a player is, apart from what they own: their devices, their keys, their former ids, and any work left half done.
import { z } from 'zod';
import { upgradeFrom } from '../record-shape';
import { recordFormat } from '../store/record';
import {
  type Changes,
  DAY_SECONDS,
  type Fields,
  type Names,
  onPrimary,
  type Store,
  type Write,
} from '../store/store';
import { update } from '../store/update';

/** Browsers keep a cookie for at most 400 days. The record lives a day longer, so that it never expires first. */
export const PLAYER_TTL_SECONDS = 401 * DAY_SECONDS;

/** When a list passes its limit, its oldest entries are dropped. */
const ACCOUNT_LIMITS = { devices: 50, aliases: 50, visits: 20 };

export const ACCOUNT_FIELD = 'account';

const visitSchema = z.object({ credential: z.string(), endsAt: z.number(), confirmedUntil: z.number() });

/** `renewAt` is when the key's entry in the index is next renewed. */
const keySchema = z.object({ seed: z.string(), hash: z.string(), renewAt: z.number() });

export type Visit = z.infer<typeof visitSchema>;

export type StoredKey = z.infer<typeof keySchema>;

const schema = z.object({
  /** The credentials that may act as this player. */
  devices: z.array(z.string()),
  /** The ids of the players merged into this one. Whatever points to them is this player's. */
  aliases: z.array(z.string()),
  /** The credentials that may act as this player for a few hours. */
  visits: z.array(visitSchema),
  /** Newest last. A player has several only after a merge. */
  keys: z.array(keySchema),
  hasDeclinedKey: z.boolean(),
  /** A merge under way. `picks` says whose value to keep, for the fields where the player was asked. */
  incoming: z
    .object({
      id: z.string(),
      picks: z.record(z.string(), z.enum(['kept', 'joining'])),
      isCopied: z.boolean(),
    })
    .nullable(),
  /** Null while the player lives. `leaving` and `erasing` are the steps before `moved` and `erased`. */
  fate: z
    .union([
      z.object({ type: z.enum(['leaving', 'moved']), to: z.string() }),
      z.object({ type: z.enum(['erasing', 'erased']) }),
    ])
    .nullable(),
});

export type Account = z.infer<typeof schema>;

const EMPTY: Account = {
  devices: [],
  aliases: [],
  visits: [],
  keys: [],
  hasDeclinedKey: false,
  incoming: null,
  fate: null,
};

const record = recordFormat({
  kind: 'account',
  schema,
  // The first format had no keys or visits.
  upgrades: [upgradeFrom(z.looseObject({}), (account) => ({ ...EMPTY, ...account }))],
});

/** A player with one device, as most are, has no stored account and gets the default one. */
export const accountIn = (fields: Fields, id: string): Account =>
  record.decode(fields[ACCOUNT_FIELD]) ?? { ...EMPTY, devices: [id] };

const newest = <Item>(items: Item[], limit: number): Item[] =>
  items.filter((item, at) => items.lastIndexOf(item) === at).slice(-limit);

export const withAccount = (account: Account): Fields => ({
  [ACCOUNT_FIELD]: record.encode({
    ...account,
    devices: newest(account.devices, ACCOUNT_LIMITS.devices),
    aliases: newest(account.aliases, ACCOUNT_LIMITS.aliases),
    visits: newest(account.visits, ACCOUNT_LIMITS.visits),
  }),
});

export const playerKey = (id: string): string => `player:${id}`;

export const renewing = (fields: Changes): Write => ({ fields, ttlSeconds: PLAYER_TTL_SECONDS });

/** Replaces a player's whole record with their fate, which says that they were erased or into whom they were merged. */
export const onlyTheFate = (fate: Account['fate']): Write => ({
  ...renewing(withAccount({ ...EMPTY, fate })),
  replace: true,
});

const andAccount = (names: Names): Names => (names === 'all' ? names : [...names, ACCOUNT_FIELD]);

export type Stored = { account: Account; fields: Fields };

export async function readById(store: Store, id: string, names: Names): Promise<Stored> {
  const { fields } = await onPrimary(store).read(playerKey(id), andAccount(names));
  return { account: accountIn(fields, id), fields };
}

/** Updates a player without their cookie. It returns the record as it was before the write. */
export const updateById = (
  store: Store,
  id: string,
  names: Names,
  change: (stored: Stored) => Write | undefined,
): Promise<Stored> =>
  update(onPrimary(store), playerKey(id), andAccount(names), (fields) => {
    const stored = { account: accountIn(fields, id), fields };
    return { outcome: stored, write: change(stored) };
  });
