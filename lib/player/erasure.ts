// An erasure spans keys. Once the account says `erasing`, a POST from any of its devices can take it to the end.
import type { Changes, Fields, Store } from '../store/store';
import { type Account, onlyTheFate, readById, updateById, withAccount } from './account';
import { acrossTies, TIE_FIELDS } from './ties';

/** The first write voids every device and drops all but the way to what points to the player. */
export const erasing = (fields: Fields, account: Account): Changes => ({
  ...Object.fromEntries(
    Object.keys(fields).flatMap((name) => (TIE_FIELDS.includes(name) ? [] : [[name, null]])),
  ),
  ...withAccount({ ...account, devices: [], links: [], fate: { type: 'erasing' } }),
});

export async function finishErasure(store: Store, id: string): Promise<void> {
  const { account, fields } = await readById(store, id, TIE_FIELDS);
  if (account.fate?.type !== 'erasing') return;
  const markErased = (one: string): Promise<unknown> =>
    updateById(store, one, [], () => onlyTheFate({ type: 'erased' }));
  await acrossTies(fields, (tie, entry) => tie.forget(store, entry, [id, ...account.aliases]));
  await Promise.all(account.aliases.map(markErased));
  await markErased(id);
}
