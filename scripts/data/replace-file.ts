import { createWriteStream, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

/** A process that was killed outright could not remove its draft. Exports are often dated, so any backup's draft goes. */
function removeAbandonedDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    const [, target = '', pid] = /^(.+)\.(\d+)\.partial$/.exec(name) ?? [];
    const isDraft = target === basename(path) || target.endsWith('.jsonl');
    if (isDraft && !isRunning(Number(pid))) rmSync(join(dirname(path), name), { force: true });
  }
}

/**
 * Writes a private draft, and renames it to `path` unless `approve` throws. However that ends, the draft is removed,
 * because it holds players' data.
 */
export async function replaceFile(
  path: string,
  text: AsyncIterable<string>,
  approve: (bytes: number) => void,
): Promise<void> {
  removeAbandonedDrafts(path);
  const draft = `${path}.${process.pid}.partial`;
  const removeDraft = (): void => rmSync(draft, { force: true });
  function stop(signal: (typeof STOP_SIGNALS)[number]): void {
    removeDraft();
    process.exit(128 + constants.signals[signal]);
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    await pipeline(text, createWriteStream(draft, { mode: 0o600, flush: true }));
    approve(statSync(draft).size);
    renameSync(draft, path);
  } finally {
    removeDraft();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
