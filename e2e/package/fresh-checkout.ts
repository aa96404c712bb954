import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { inProject, PROJECT_ROOT } from '../../scripts/setup/project.mjs';
import { run } from './run';

const git = (cwd: string, ...args: string[]) => run(cwd, { file: 'git', args });

/** Makes a repository of the working tree: a clone would miss the changes that are not committed yet. */
export function createFreshCheckout(folder: string): void {
  const paths = git(PROJECT_ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const path of paths)
    if (path && existsSync(inProject(path))) cpSync(inProject(path), join(folder, path));
  git(folder, 'init', '--quiet');
  git(folder, 'add', '--all');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  git(folder, ...author, 'commit', '--quiet', '--message', 'Snapshot');
}
