// A merge spans keys. Once noted in the kept player's `incoming`, any POST from either side can take it to the end.
import type { Store } from '../store/store';
import {
  type Account,
  onlyTheFate,
  readById,
  renewing,
  type Stored,
  updateById,
  withAccount,
} from './account';
import { mergedFields } from './fields';
import { acrossTies, TIE_FIELDS, trimTies } from './ties';

/** Stops all writes to the joining player. Null if they have been erased or have gone elsewhere. */
async function freeze(store: Store, id: string, to: string): Promise<Stored | null> {
  const before = await updateById(store, id, 'all', ({ account }) =>
    account.fate || account.incoming
      ? undefined
      : renewing(withAccount({ ...account, fate: { type: 'leaving', to } })),
  );
  const { fate, incoming } = before.account;
  if (!incoming) return !fate || ('to' in fate && fate.to === to) ? before : null;
  await finishMerge(store, id);
  return freeze(store, id, to);
}

const copy = (store: Store, id: string, joiningId: string, joining: Stored): Promise<Stored> =>
  updateById(store, id, 'all', ({ account, fields }) => {
    const { incoming, devices, aliases, links } = account;
    if (incoming?.id !== joiningId || incoming.isCopied) return undefined;
    const united: Account = {
      ...account,
      devices: [...devices, ...joining.account.devices],
      aliases: [...aliases, ...joining.account.aliases, joiningId],
      links: [...links, ...joining.account.links],
      incoming: { ...incoming, isCopied: true },
    };
    return renewing({ ...mergedFields(fields, joining.fields, incoming.picks), ...withAccount(united) });
  });

/** Every step is safe to repeat, and for two requests to take at once. */
export async function finishMerge(store: Store, id: string): Promise<void> {
  const joiningId = (await readById(store, id, [])).account.incoming?.id;
  if (!joiningId) return;
  const joining = await freeze(store, joiningId, id);
  if (joining) {
    await copy(store, id, joiningId, joining);
    await updateById(store, joiningId, [], ({ account }) =>
      account.fate?.type === 'leaving' ? onlyTheFate({ type: 'moved', to: id }) : undefined,
    );
    const { account, fields } = await readById(store, id, TIE_FIELDS);
    await acrossTies(fields, (tie, entry) => tie.unite(store, entry, [id, ...account.aliases]));
    await trimTies(store, id);
  }
  await updateById(store, id, [], ({ account }) =>
    account.incoming?.id === joiningId ? renewing(withAccount({ ...account, incoming: null })) : undefined,
  );
}
