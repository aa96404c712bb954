import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CONTENT_DIR: string = fileURLToPath(new URL('../../content', import.meta.url));

/** Faults that a person must mend in the content folder, one a line. */
export class ContentError extends Error {
  constructor(readonly problems: string[]) {
    super(problems.join('\n'));
  }
}

/** Writes only if the text changed, so that watchers and build caches are not triggered. True if it wrote. */
export function writeIfChanged(path: string, text: string): boolean {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return false;
  mkdirSync(dirname(path), { recursive: true });
  // A build's workers may run side by side, and none should see half a file.
  const draft = `${dirname(path)}/.draft-${process.pid}`;
  writeFileSync(draft, text);
  renameSync(draft, path);
  return true;
}

/** Runs a script's work, and shows a content fault as its message alone, without a stack. */
export async function runScript(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
