// A merge writes to several keys. Once it is noted in the kept player's `incoming`, a POST from either player
// finishes the steps that are left: freeze the joining player, copy their fields, leave a pointer, unite the ties.

import { type Changes, type Fields, StoreError, withChanges } from '../store/store';
import {
  ACCOUNT_FIELD,
  type Account,
  onlyTheFate,
  readById,
  renewing,
  type Stored,
  updateById,
  withAccount,
} from './account';
import type { Feature, PlayerField, Side, Site } from './feature';
import { withKeys } from './key-index';
import { acrossTies, tieFields, trimTies } from './ties';

/** Whose value to keep, by field name, for the fields about which the player was asked. */
export type Picks = Record<string, Side>;

function fieldNamed(features: Feature[], name: string): PlayerField {
  const [family = '', id = ''] = name.split(/:(.*)/);
  for (const { fields, families } of features) {
    const field = id ? families?.[family]?.(id) : fields.find((one) => one.name === name);
    if (field) return field;
  }
  // Choosing one of the two values would lose the other for good.
  throw new StoreError('newer', 'a player has a field that this build cannot merge');
}

/** The changes that give `kept` all that the other player owns. */
export function mergedFields(
  features: Feature[],
  kept: Fields,
  { [ACCOUNT_FIELD]: _, ...joining }: Fields,
  picks: Picks = {},
): Changes {
  const changes: Changes = { ...joining };
  for (const name of Object.keys(joining).filter((one) => one in kept)) {
    const field = fieldNamed(features, name);
    Object.assign(changes, field.set(field.merge(field.in(kept), field.in(joining), picks[name])));
  }
  const merged = withChanges(kept, changes);
  return Object.assign(changes, ...features.map((feature) => feature.afterMerge?.(merged, kept, joining)));
}

/** Stops all writes to the joining player. Null if they have been erased or merged into someone else. */
async function freeze(site: Site, id: string, to: string): Promise<Stored | null> {
  const before = await updateById(site.store, id, 'all', ({ account }) =>
    account.fate || account.incoming
      ? undefined
      : renewing(withAccount({ ...account, fate: { type: 'leaving', to } })),
  );
  const { fate, incoming } = before.account;
  if (!incoming) return !fate || ('to' in fate && fate.to === to) ? before : null;
  await finishMerge(site, id);
  return freeze(site, id, to);
}

const copy = ({ store, features }: Site, id: string, joiningId: string, joining: Stored): Promise<Stored> =>
  updateById(store, id, 'all', ({ account, fields }) => {
    const { incoming, devices, aliases, visits, keys } = account;
    if (incoming?.id !== joiningId || incoming.isCopied) return undefined;
    const united: Account = {
      ...account,
      devices: [...devices, ...joining.account.devices],
      aliases: [...aliases, ...joining.account.aliases, joiningId],
      visits: [...visits, ...joining.account.visits],
      keys: [...joining.account.keys, ...keys],
      hasDeclinedKey: account.hasDeclinedKey || joining.account.hasDeclinedKey,
      incoming: { ...incoming, isCopied: true },
    };
    const { changes, echoes } = withKeys(id, united, united.keys);
    return {
      ...renewing({ ...mergedFields(features, fields, joining.fields, incoming.picks), ...changes }),
      echoes,
    };
  });

/** Every step is safe to repeat, and for two requests to take at once. */
export async function finishMerge(site: Site, id: string): Promise<void> {
  const { store } = site;
  const joiningId = (await readById(store, id, [])).account.incoming?.id;
  if (!joiningId) return;
  const joining = await freeze(site, joiningId, id);
  if (joining) {
    await copy(site, id, joiningId, joining);
    await updateById(store, joiningId, [], ({ account }) =>
      account.fate?.type === 'leaving' ? onlyTheFate({ type: 'moved', to: id }) : undefined,
    );
    const { account, fields } = await readById(store, id, tieFields(site));
    await acrossTies(site, fields, (tie, entry) => tie.unite(site, entry, [id, ...account.aliases]));
    await trimTies(site, id);
  }
  await updateById(store, id, [], ({ account }) =>
    account.incoming?.id === joiningId ? renewing(withAccount({ ...account, incoming: null })) : undefined,
  );
}
