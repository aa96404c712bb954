export type Fields = Record<string, string>;

/** Some fields of a key, and the version to name when writing. A key that does not exist has version ''. */
export type Snapshot = { version: string; fields: Fields };

/** New values for fields. Null removes one. */
export type Changes = Record<string, string | null>;

export const withChanges = (fields: Fields, changes: Changes): Fields =>
  Object.fromEntries(
    Object.entries({ ...fields, ...changes }).filter((entry): entry is [string, string] => entry[1] !== null),
  );

export type Write = {
  fields: Changes;
  /** Renews the whole key's life. Null: it never expires. */
  ttlSeconds: number | null;
  /** Drops every field that this write does not set. */
  replace?: boolean;
};

export type Names = readonly string[] | 'all';

export type Read = { key: string; names: readonly string[] };

/** Keys with named text fields. Its methods throw a `StoreError` when they cannot answer. */
export interface Store {
  read(key: string, names: Names): Promise<Snapshot>;
  /** Several keys in one round trip. */
  readMany(reads: Read[]): Promise<Snapshot[]>;
  /** Writes all or nothing. False when the key has moved on from `version`. */
  compareAndSet(key: string, version: string, write: Write): Promise<boolean>;
  /** Adds one to a counter, which starts again `ttlSeconds` after its first count. */
  count(key: string, ttlSeconds: number): Promise<number>;
}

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

/** Undefined if the work meets a damaged record, for work that must go on without it. */
export async function unlessCorrupt<Value>(work: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    if (isCorruption(error)) return undefined;
    throw error;
  }
}
