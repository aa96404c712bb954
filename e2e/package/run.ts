import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import type { Command } from '../../scripts/setup/commands.mjs';

const TIMEOUT_MS = 600_000;

/** Runs a command to its end, checks its exit status and gives all that it printed. */
export function run(cwd: string, { file, args }: Command, expectedStatus = 0): string {
  const { status, stdout, stderr, error } = spawnSync(file, args, {
    cwd,
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
  });
  const output = error ? error.message : stdout + stderr;
  assert.equal(status, expectedStatus, `${file} ${args.join(' ')} ended with ${status}:\n${output}`);
  return output;
}
