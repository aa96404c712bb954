// A whole store as JSON Lines: a heading, a line for each key, and a last line that seals all before it.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { IMPORT_KEY, isHalfImported } from '@/lib/store/import-mark';
import type { Store } from '@/lib/store/store';
import { replaceFile } from './replace-file';

const FORMAT = 1;

/** Rate counters are left out, so that a restore brings back nobody's block. */
const isCopied = (key: string): boolean => key !== IMPORT_KEY && !key.startsWith('limit:');

const heading = z.object({ varanda: z.literal('backup'), format: z.int() });
const row = z.object({
  key: z.string().min(1),
  expiresAt: z.iso.datetime().nullable(),
  fields: z.record(z.string(), z.string()),
});
const seal = z.object({ keys: z.int(), sha256: z.string() });

export type Row = z.infer<typeof row>;

export type Seal = z.infer<typeof seal>;

export type Progress = (keys: number) => void;

/** A fault that the user can mend. */
export class BackupError extends Error {}

function refuseFolder(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new BackupError(`${path} is a folder. Name a file, such as all.jsonl.`);
}

/** Guards an earlier backup against an export of the wrong store, or of one that has been emptied. */
function refuseToShrink(path: string, keys: number, bytes: number): void {
  const before = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (before === 0 || (keys > 0 && bytes >= before / 2)) return;
  const found =
    keys === 0 ? 'is empty' : `has only ${keys} keys, in ${bytes} bytes against the file's ${before}`;
  throw new BackupError(
    `The store ${found}, so ${path} was left as it is. Export to another file, or add --force to replace it.`,
  );
}

/** Gives the number of keys. An earlier file at `path` stands until the new one is whole. */
export async function exportStore(
  store: Store,
  path: string,
  isForced: boolean,
  progress: Progress,
): Promise<number> {
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new BackupError(`There is no folder ${dirname(path)}. Create it first.`);
  refuseFolder(path);
  if (!isForced && (await isHalfImported(store)))
    throw new BackupError(
      'The store holds an import that did not finish, so a backup of it would lack players. Finish the import, or add --force.',
    );
  const hash = createHash('sha256');
  let keys = 0;
  function line(value: object): string {
    // Newer versions of Node end a line at these two as well.
    const text = JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
    hash.update(text);
    return `${text}\n`;
  }
  async function* lines(): AsyncIterable<string> {
    yield line({ varanda: 'backup', format: FORMAT, exportedAt: new Date(Date.now()) });
    for await (const entries of store.scan()) {
      for (const { key, fields, ttlSeconds } of entries.filter((entry) => isCopied(entry.key))) {
        yield line({
          key,
          expiresAt: ttlSeconds === null ? null : new Date(Date.now() + ttlSeconds * 1000),
          fields,
        });
        progress(++keys);
      }
    }
    yield `${JSON.stringify({ keys, sha256: hash.digest('hex') })}\n`;
  }
  await replaceFile(path, lines(), (bytes) => {
    if (!isForced) refuseToShrink(path, keys, bytes);
  });
  return keys;
}

function parsed<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Hands over each row in turn, and gives the seal. It throws at the first fault, which may be the last line. */
export async function readBackup(path: string, each: (row: Row) => unknown): Promise<Seal> {
  if (!existsSync(path)) throw new BackupError(`There is no file ${path}.`);
  refuseFolder(path);
  const hash = createHash('sha256');
  let [number, end]: [number, Seal | undefined] = [0, undefined];
  for await (const raw of createInterface({
    input: createReadStream(path),
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    const text = raw.trim();
    if (text === '') continue;
    if (++number === 1) {
      const format = parsed(heading, text)?.format;
      if (!format) throw new BackupError(`${path} is not a backup made by "export".`);
      if (format > FORMAT) throw new BackupError(`${path} is from a newer version. Upgrade this one first.`);
    } else {
      const one = end ? undefined : parsed(row, text);
      if (one) await each(one);
      else {
        end = end ? undefined : parsed(seal, text);
        if (!end) throw new BackupError(`${path} is cut or damaged at line ${number}.`);
        continue;
      }
    }
    hash.update(text);
  }
  if (!end)
    throw new BackupError(`${path} is ${number === 0 ? 'empty' : 'cut short: its last line is missing'}.`);
  if (end.sha256 !== hash.digest('hex'))
    throw new BackupError(`${path} has been changed since it was exported.`);
  return end;
}
