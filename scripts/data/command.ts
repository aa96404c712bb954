// `export FILE` and `import FILE`. The build bundles this for the package, which has no TypeScript.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openStore } from '@/lib/store/open';
import { storeSettings } from '@/lib/store/settings';
import { BackupError, exportStore } from './backup';
import { importStore } from './restore';

const USAGE = `Usage: export FILE [--data-dir FOLDER]
       import FILE [--data-dir FOLDER] [--force]

Copies all stored games to or from a JSON Lines file. The store is the KV database if KV_REST_API_URL and
KV_REST_API_TOKEN are set, and otherwise the folder. --force imports into a store that already has players.`;

const FLAGS = {
  'data-dir': { type: 'string' },
  force: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function progressOf(verb: string): (keys: number) => void {
  let shownAt = 0;
  return (keys) => {
    if (performance.now() - shownAt < 1000) return;
    shownAt = performance.now();
    console.log(`${verb}: ${keys} keys so far`);
  };
}

async function run(args: string[], defaultDataDir: string, here: string): Promise<string> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [verb, file, another] = positionals;
  if (values.help) return USAGE;
  if (!file || another) throw new BackupError(USAGE);
  const DATA_DIR = resolve(here, values['data-dir'] || process.env.DATA_DIR || defaultDataDir);
  const settings = storeSettings({ ...process.env, DATA_DIR }, false);
  const [path, place] = [resolve(here, file), settings.kind === 'embedded' ? DATA_DIR : 'the KV database'];
  if (verb === 'import') {
    const keys = await importStore(
      await openStore(settings),
      path,
      values.force ?? false,
      progressOf('Importing'),
    );
    return keys === null
      ? `That file is already in ${place}, so nothing was changed.`
      : `Imported ${keys} keys into ${place}.`;
  }
  // Opening a mistyped folder would create it.
  if (settings.kind === 'embedded' && !existsSync(join(DATA_DIR, 'varanda.db')))
    throw new BackupError(`No games are kept in ${DATA_DIR}.`);
  return `Exported ${await exportStore(await openStore(settings), path, progressOf('Exporting'))} keys from ${place} to ${path}.`;
}

/** `here` is the folder from which the user's paths start. */
export async function runDataCommand(args: string[], defaultDataDir: string, here: string): Promise<void> {
  try {
    console.log(await run(args, defaultDataDir, here));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
