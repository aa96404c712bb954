import { onPrimary, type Store } from './store';

/** Names the file that a store was filled from. It belongs to that store, and is not copied. */
export const IMPORT_KEY = 'import';

/** Whether an import has begun and not finished, so that the store lacks some of its players. */
export async function isHalfImported(store: Store): Promise<boolean> {
  return (await onPrimary(store).read(IMPORT_KEY, ['begun'])).fields.begun !== undefined;
}
