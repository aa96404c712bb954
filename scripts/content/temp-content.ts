import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { extrasPath } from './extras-file';

/** A content folder for one test: empty word lists and the given files, by their paths within it. */
export function tempContent(files: Record<string, string | Uint8Array>): string {
  const dir = mkdtempSync(join(tmpdir(), 'varanda-content-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const folder of ['soletra', 'words']) mkdirSync(join(dir, folder));
  for (const list of ['everyday', 'known', 'rare', 'sensitive', 'offensive'])
    writeFileSync(join(dir, 'words', `${list}.txt`), '');
  writeFileSync(join(dir, 'words', 'clues.tsv'), '');
  writeFileSync(extrasPath(dir), '');
  for (const [path, text] of Object.entries(files)) writeFileSync(join(dir, path), text);
  return dir;
}
