import type { RecordFormat } from '../store/record';
import type { Changes, Fields } from '../store/store';

export type Side = 'kept' | 'joining';

export type FieldRules<Value> = {
  record: RecordFormat<Value>;
  /** What is left when two players who both have this field become one. `pick` is their choice, if asked. */
  merge(kept: Value, joining: Value, pick?: Side): Value;
  /** Brings in line any other field that follows from this one, once all are merged. */
  afterMerge?(merged: Fields, kept: Value, joining: Value): Changes;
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
