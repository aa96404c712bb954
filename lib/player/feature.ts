// What a feature tells the code that merges and erases players, which knows no feature by name.

import type { RecordFormat } from '../store/record';
import type { Changes, Fields, Store } from '../store/store';
import type { RecentList } from './recent';

export type Feature = {
  /** It never changes, because stored data may hold it. */
  id: string;
  /** The fields that a player may own. */
  fields: PlayerField[];
  /** Fields named `family:id`, such as one for each puzzle, by family. */
  families?: Record<string, (id: string) => PlayerField>;
  ties?: Tie[];
  /** Updates the fields that follow from others. It runs once every field has been merged on its own. */
  afterMerge?(merged: Fields, kept: Fields, joining: Fields): Changes;
};

/** A store, with the features whose data it holds. */
export type Site = { store: Store; features: Feature[] };

/** In a merge, the joining player's data is copied into the kept player's record. */
export type Side = 'kept' | 'joining';

type FieldRules<Value> = {
  record: RecordFormat<Value>;
  /** The value after a merge of two players who both have this field. `pick` is their choice, if they were asked. */
  merge(kept: Value, joining: Value, pick?: Side): Value;
};

/** One named part of what a player owns. */
export type PlayerField<Value = unknown> = FieldRules<Value> & {
  name: string;
  in(fields: Fields): Value | undefined;
  set(value: Value): Fields;
};

export const playerField = <Value>(name: string, rules: FieldRules<Value>): PlayerField<Value> => ({
  ...rules,
  name,
  in: (fields) => rules.record.decode(fields[name]),
  set: (value) => ({ [name]: rules.record.encode(value) }),
});

/** One kind of thing that points to a player from another key, such as a seat at a table. */
export type Tie = {
  /** The player's own list of those keys, through which merging and erasing reach them. */
  list: RecentList;
  /** When the list grows past this, its oldest key forgets the player. */
  limit: number;
  /** Makes the key point to the first of `ids` wherever it points to one of the others. Safe to repeat. */
  unite(site: Site, entry: string, ids: string[]): Promise<unknown>;
  /**
   * Removes `ids` from the key. It must write even if it finds none of them, so that a request which read the key
   * before the erasure fails its own write and reads again. Safe to repeat.
   */
  forget(site: Site, entry: string, ids: string[]): Promise<unknown>;
};
