import type { Store } from '../store/store';
import type { RecentList } from './recent';

/** One kind of thing that points to a player from another key. */
export type Tie = {
  list: RecentList;
  /** Past this many, the player is forgotten by the oldest, since it could no longer be reached. */
  limit: number;
  /** Makes all of `ids` the first of them. Safe to repeat. */
  unite(store: Store, entry: string, ids: string[]): Promise<unknown>;
  /** It always writes, so that a write decided before the erasure must be decided again. Safe to repeat. */
  forget(store: Store, entry: string, ids: string[]): Promise<unknown>;
};
