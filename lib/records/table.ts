import { type Table, tableSchema } from '../play/state';
import { recordFormat } from '../store/record';
import { DAY_SECONDS, type Store } from '../store/store';
import { update } from '../store/update';

export const TABLE_DAYS = 7;

const FIELD = 'table';

export const tableRecord = recordFormat('table', 1, tableSchema);

const keyOf = (code: string): string => `table:${code}`;

export async function readTable(
  store: Store,
  code: string,
): Promise<{ table: Table | undefined; version: string }> {
  const { fields, version } = await store.read(keyOf(code), [FIELD]);
  return { table: tableRecord.decode(fields[FIELD]), version };
}

/** Changes whenever the table does, and tells nothing else. One store command. */
export const tableVersion = async (store: Store, code: string): Promise<string> =>
  (await store.read(keyOf(code), [])).version;

export function updateTable<Outcome>(
  store: Store,
  code: string,
  decide: (table: Table | undefined) => { outcome: Outcome; table?: Table },
): Promise<Outcome> {
  return update(store, keyOf(code), [FIELD], (fields) => {
    const { outcome, table } = decide(tableRecord.decode(fields[FIELD]));
    return {
      outcome,
      write: table && {
        fields: { [FIELD]: tableRecord.encode(table) },
        ttlSeconds: TABLE_DAYS * DAY_SECONDS,
      },
    };
  });
}
