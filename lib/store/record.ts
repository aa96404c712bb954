import { z } from 'zod';
import type { RecordShape } from '../record-shape';
import { StoreError } from './store';

/** How every record is stored: `v` is its format. */
export const envelopeSchema = z.object({ v: z.int().positive(), data: z.unknown() });

export type Envelope = z.infer<typeof envelopeSchema>;

export type RecordFormat<Value> = {
  encode(value: Value): string;
  /** Undefined for a field that is absent. One that cannot be read throws, so nothing is written over it. */
  decode(text: string | undefined): Value | undefined;
};

const latestFormat = ({ upgrades = [] }: RecordShape<unknown>): number => upgrades.length + 1;

export const toEnvelope = <Value>(shape: RecordShape<Value>, data: Value): Envelope => ({
  v: latestFormat(shape),
  data,
});

/** An older format is upgraded in memory, and reaches the store with the record's next write. */
export function fromEnvelope<Value>(shape: RecordShape<Value>, { v, data }: Envelope): Value {
  const { kind, schema, upgrades = [] } = shape;
  if (v > latestFormat(shape))
    throw new StoreError(
      'newer',
      `a ${kind} record has format ${v}; this build reads ${latestFormat(shape)}`,
    );
  try {
    return schema.parse(upgrades.slice(v - 1).reduce((earlier, upgrade) => upgrade(earlier), data));
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    throw new StoreError(
      'corrupt',
      `a ${kind} record is faulty at ${String(error.issues[0]?.path[0] ?? 'its root')}`,
    );
  }
}

function readEnvelope(kind: string, text: string): Envelope {
  try {
    return envelopeSchema.parse(JSON.parse(text));
  } catch {
    throw new StoreError('corrupt', `a ${kind} record has no readable envelope`);
  }
}

export const recordFormat = <Value>(shape: RecordShape<Value>): RecordFormat<Value> => ({
  encode: (value) => JSON.stringify(toEnvelope(shape, value)),
  decode: (text) => (text === undefined ? undefined : fromEnvelope(shape, readEnvelope(shape.kind, text))),
});

/** A record that is stored in one shape and used in another. */
export const convertedRecord = <Stored, Value>(
  record: RecordFormat<Stored>,
  { open, close }: { open(stored: Stored): Value; close(value: Value): Stored },
): RecordFormat<Value> => ({
  encode: (value) => record.encode(close(value)),
  decode(text) {
    const stored = record.decode(text);
    return stored === undefined ? undefined : open(stored);
  },
});
