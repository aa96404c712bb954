export type Fields = Record<string, string>;

/** Some fields of a key, and the version to name when writing. A key that does not exist has version ''. */
export type Snapshot = { version: string; fields: Fields };

/** New values for fields. Null removes one. */
export type Changes = Record<string, string | null>;

export const withChanges = (fields: Fields, changes: Changes): Fields =>
  Object.fromEntries(
    Object.entries({ ...fields, ...changes }).filter((entry): entry is [string, string] => entry[1] !== null),
  );

/**
 * A copy of something in a write, put under another key in the same step. It checks and changes no version, and
 * its failure does not fail the write. `ttlSeconds` is sure to apply if it adds a field or has none; null leaves the life alone.
 */
export type Echo = {
  key: string;
  fields: Changes;
  ttlSeconds: number | null;
  /** A field to which it adds one. */
  counted?: string;
};

/** A whole key. `ttlSeconds` is the life that it has left. */
export type Entry = { key: string; fields: Fields; ttlSeconds: number | null };

export type Write = {
  fields: Changes;
  /** Renews the whole key's life. Null: it never expires. */
  ttlSeconds: number | null;
  /** Drops every field that this write does not set. */
  replace?: boolean;
  echoes?: Echo[];
};

export type Names = readonly string[] | 'all';

export type Read = { key: string; names: Names };

/** Keys with named text fields. Its methods throw a `StoreError` when they cannot answer. */
export interface Store {
  read(key: string, names: Names): Promise<Snapshot>;
  /** Several keys in one round trip, never from a replica. */
  readMany(reads: Read[]): Promise<Snapshot[]>;
  /** Writes all or nothing. False when the key has moved on from `version`. */
  compareAndSet(key: string, version: string, write: Write): Promise<boolean>;
  /** Every key that has fields, a few at a time and perhaps twice. One written meanwhile may be missed. */
  scan(): AsyncIterable<Entry[]>;
  /** Adds one to a counter, which starts again `ttlSeconds` after its first count. */
  count(key: string, ttlSeconds: number): Promise<number>;
  /** Where `read` may be answered by a lagging replica: the same store without that, at twice the price. */
  primary?: Store;
  /** Where only a real write shows that the disk has room: makes one that leaves nothing behind. */
  probeDisk?(): Promise<void>;
}

/** For what someone else may have only just written. */
export const onPrimary = (store: Store): Store => store.primary ?? store;

export const DAY_SECONDS = 86_400;

export const STORE_FAULTS = [
  'unavailable',
  'quota',
  'busy',
  'limited',
  'disk',
  'corrupt',
  'newer',
  'unconfigured',
] as const;

export type StoreFault = (typeof STORE_FAULTS)[number];

/** Its message is safe to log: it never quotes a key or a value. */
export class StoreError extends Error {
  readonly fault: StoreFault;

  constructor(fault: StoreFault, message: string) {
    super(message);
    this.name = 'StoreError';
    this.fault = fault;
  }
}

/** By name, because the bundler may give pages and route handlers each a copy of the class. */
export const isStoreError = (error: unknown): error is StoreError =>
  error instanceof Error && error.name === 'StoreError';

export const isCorruption = (error: unknown): boolean => isStoreError(error) && error.fault === 'corrupt';

/** For `catch`, in work that must go on without a damaged record. */
export function ignoreCorruption(error: unknown): undefined {
  if (!isCorruption(error)) throw error;
}

/** Undefined if the record is damaged. */
export function unlessCorrupt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    return ignoreCorruption(error);
  }
}
