import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Day } from '@/lib/calendar/day';
import { ContentError, writeIfChanged } from '@/scripts/content/files';
import { puzzlePath } from '@/scripts/content/puzzle-folder';

/** The fingerprint of each file as the generator wrote it. The puzzle format has no room for a mark. */
export type Manifest = Map<Day, string>;

const FILE_NAME = 'soletra-manifest.json';

const manifestSchema = z.record(z.iso.date(), z.string().regex(/^[0-9a-f]{16}$/));

/** Line ends are left out, because git may change them on checkout. */
export const fingerprint = (text: string): string =>
  createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex').slice(0, 16);

export function readManifest(contentDir: string): Manifest {
  const path = join(contentDir, FILE_NAME);
  if (!existsSync(path)) return new Map();
  try {
    return new Map(Object.entries(manifestSchema.parse(JSON.parse(readFileSync(path, 'utf8')))));
  } catch {
    throw new ContentError([`content/${FILE_NAME}: cannot be read; restore it from git`]);
  }
}

export function writeManifest(contentDir: string, manifest: Manifest): void {
  const entries = [...manifest].sort(([a], [b]) => (a < b ? -1 : 1));
  writeIfChanged(join(contentDir, FILE_NAME), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

/** A file that was added or edited by anyone else is the owner's. */
export const isGenerated = (contentDir: string, manifest: Manifest, day: Day): boolean =>
  manifest.get(day) === fingerprint(readFileSync(puzzlePath(contentDir, day), 'utf8'));
