// `export FILE` and `import FILE`. The build bundles this for the package, which has no TypeScript.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openEmbeddedStore } from '@/lib/store/embedded';
import { damagedStore, inspectStore, lockStore, setAside, storeFile } from '@/lib/store/embedded-file.mjs';
import { kvStore, PATIENT } from '@/lib/store/kv';
import { type StoreSettings, storeSettings } from '@/lib/store/settings';
import { isStoreError, type Store } from '@/lib/store/store';
import { BackupError, exportStore, readBackup } from './backup';
import { importStore } from './restore';

type Place = Exclude<StoreSettings, { kind: 'incomplete' }>;

const USAGE = `Usage: export FILE [--data-dir FOLDER] [--force]
       import FILE [--data-dir FOLDER] [--force]

Copies all stored games to or from a JSON Lines file. The store is the KV database if KV_REST_API_URL and
KV_REST_API_TOKEN are set, and otherwise the folder.

--force lets an export replace a file of more than twice its size. It lets an import write over a store that
has players, or replace a damaged one, which is moved aside.`;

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

const nameOf = (place: Place): string => (place.kind === 'kv' ? 'the KV database' : place.dataDir);

const open = async (place: Place): Promise<Store> =>
  place.kind === 'kv' ? kvStore(place, undefined, PATIENT) : openEmbeddedStore(place.dataDir, 'bulk');

async function runExport(place: Place, path: string, isForced: boolean): Promise<string> {
  if (place.kind === 'embedded') {
    if (path.startsWith(storeFile(place.dataDir)) && /\.db(-wal|-shm)?$/.test(path))
      throw new BackupError(`${path} is the store itself. Name another file, such as all.jsonl.`);
    const condition = await inspectStore(place.dataDir);
    if (condition.state === 'absent') throw new BackupError(`No games are kept in ${place.dataDir}.`);
    if (condition.state === 'damaged') throw damagedStore(place.dataDir, condition.cause);
  }
  const keys = await exportStore(await open(place), path, isForced, progressOf('Exporting'));
  return `Exported ${keys} keys from ${nameOf(place)} to ${path}.`;
}

async function makeWayForImport(dataDir: string, isForced: boolean): Promise<void> {
  const condition = await inspectStore(dataDir);
  if (condition.state !== 'damaged') return;
  if (!isForced) throw damagedStore(dataDir, condition.cause);
  console.log(`The damaged store was moved to ${setAside(dataDir)}.`);
}

async function runImport(place: Place, path: string, isForced: boolean): Promise<string> {
  // Checked first, so that a bad file neither creates a store nor moves one aside.
  const seal = await readBackup(path, () => null);
  const lock = place.kind === 'embedded' ? await lockStore(place.dataDir) : undefined;
  try {
    if (place.kind === 'embedded') await makeWayForImport(place.dataDir, isForced);
    const result = await importStore(await open(place), path, isForced, progressOf('Importing'), seal);
    if (!result) return `That file is already in ${nameOf(place)}, so nothing was changed.`;
    const imported = `Imported ${result.keys} keys into ${nameOf(place)}.`;
    return result.played === 0
      ? imported
      : `${imported} The site had already written ${result.played} of them: those kept their newer fields, and gained the others.`;
  } catch (error) {
    if (!isStoreError(error)) throw error;
    throw new BackupError(`The import broke off (${error.message}). Run it again to finish it.`);
  } finally {
    lock?.close();
  }
}

async function run(args: string[], defaultDataDir: string, here: string): Promise<string> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [verb, file, another] = positionals;
  if (values.help) return USAGE;
  if (!file || another) throw new BackupError(USAGE);
  const DATA_DIR = resolve(here, values['data-dir'] || process.env.DATA_DIR || defaultDataDir);
  const settings = storeSettings({ ...process.env, DATA_DIR }, false);
  if (settings.kind === 'incomplete') throw new BackupError(`Set ${settings.missing.join(' and ')}.`);
  return (verb === 'import' ? runImport : runExport)(settings, resolve(here, file), values.force ?? false);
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
