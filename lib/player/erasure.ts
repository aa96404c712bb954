// An erasure writes to several keys. Once the account says `erasing`, a POST from any of the player's devices
// finishes the steps that are left.

import type { Changes, Fields } from '../store/store';
import { type Account, onlyTheFate, readById, updateById, withAccount } from './account';
import type { Site } from './feature';
import { acrossTies, tieFields } from './ties';

/** The first write signs out every device, and drops every field but the lists of ties. */
export function erasing(site: Site, fields: Fields, account: Account): Changes {
  const dropped = Object.keys(fields).filter((name) => !tieFields(site).includes(name));
  return {
    ...Object.fromEntries(dropped.map((name) => [name, null])),
    ...withAccount({ ...account, devices: [], visits: [], keys: [], fate: { type: 'erasing' } }),
  };
}

export async function finishErasure(site: Site, id: string): Promise<void> {
  const { account, fields } = await readById(site.store, id, tieFields(site));
  if (account.fate?.type !== 'erasing') return;
  const markErased = (one: string): Promise<unknown> =>
    updateById(site.store, one, [], () => onlyTheFate({ type: 'erased' }));
  await acrossTies(site, fields, (tie, entry) => tie.forget(site, entry, [id, ...account.aliases]));
  await Promise.all(account.aliases.map(markErased));
  await markErased(id);
}
