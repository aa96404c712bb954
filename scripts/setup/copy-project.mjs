import { copyFileSync, cpSync, existsSync, linkSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCES } from './build-inputs.mjs';
import { inProject } from './project.mjs';

/**
 * Hard links, because the bundler will not follow a symbolic link out of its root.
 * @param {string} from
 * @param {string} to
 */
export function linkTree(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) linkTree(source, target);
    else if (entry.isSymbolicLink()) cpSync(source, target, { verbatimSymlinks: true });
    else {
      try {
        linkSync(source, target);
      } catch {
        copyFileSync(source, target);
      }
    }
  }
}

/**
 * Copies the site's sources and packages, without `.env` files, for a build that must not disturb `.next`.
 * @param {string} destination emptied first
 */
export function copyProject(destination) {
  rmSync(destination, { recursive: true, force: true });
  for (const path of SOURCES.filter((source) => existsSync(inProject(source)))) {
    cpSync(inProject(path), join(destination, path), { recursive: true });
  }
  linkTree(inProject('node_modules'), join(destination, 'node_modules'));
}
