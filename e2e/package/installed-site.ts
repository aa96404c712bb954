import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, freePort, startInBackground } from '@/e2e/support/background';
import { FormClient } from '@/e2e/support/form-client';
import { NO_KV } from '@/e2e/support/no-kv';
import { todaysWord } from '@/e2e/support/todays-word';
import { type Command, npm } from '../../scripts/setup/commands.mjs';
import { run } from './run';

/** With `--no`, a broken install fails instead of fetching another package of this name. */
const varanda = (...args: string[]) => npm('exec', '--no', '--', 'varanda', ...args);

/** Keeps the tester's own settings, and so their own games, out of reach. */
const NO_SETTINGS = { PORT: '', DATA_DIR: '', ...NO_KV, XDG_DATA_HOME: '' };

const databasesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('varanda.db'));

/** Starts a site, does `work` while it runs, and gives what it printed. */
export async function whileServing(
  cwd: string,
  command: Command,
  env: Record<string, string>,
  work?: () => Promise<void>,
): Promise<string> {
  const site = startInBackground(command, {
    cwd,
    env: { ...process.env, ...NO_SETTINGS, npm_config_update_notifier: 'false', ...env },
  });
  try {
    await eventually(() => assert.match(site.log, /Varanda is running/), 60_000);
    await work?.();
    return site.log;
  } finally {
    await site.stop();
  }
}

export function install(folder: string, source: string): void {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, npm('install', '--prefer-offline', '--no-audit', '--no-fund', source));
}

export function checkFlags(folder: string): void {
  assert.match(run(folder, varanda('--help')), /--port NUMBER.*--data-dir FOLDER/);
  assert.match(run(folder, varanda('--prot', '80'), 1), /Unknown option --prot/);
  assert.match(run(folder, varanda('--port', 'abc'), 1), /--port must be a whole number/);
}

async function checkFiles(player: FormClient, html: string): Promise<void> {
  const assets = new Set(html.match(/\/_next\/static\/[^"\\]+/g));
  assert(assets.size > 0, 'The page names no scripts or styles.');
  for (const path of [...assets, '/icon.svg', '/icon-192.png']) {
    assert.equal((await player.open(path)).status, 200, path);
  }
  const picture = await player.request('/previa/soletra');
  assert.equal(picture.headers.get('content-type'), 'image/png');
  const png = Buffer.from(await picture.arrayBuffer());
  assert.deepEqual(
    [png.toString('ascii', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)],
    ['PNG', 1200, 630],
  );
}

/** Plays a word, and finds it again after a restart with each way of naming the port and the folder. */
export async function checkPlay(folder: string): Promise<void> {
  const port = String(await freePort());
  const player = new FormClient(`http://127.0.0.1:${port}`);
  const word = todaysWord();
  const home = { HOME: join(folder, 'home') };
  const expectWord = async () =>
    assert.match((await player.open('/soletra')).text, RegExp(`Última palavra: ${word.text}`));

  await whileServing(folder, varanda('--port', port), home, async () => {
    const page = await player.press(await player.open('/soletra'), 'Enviar', { palavra: word.spelling });
    await expectWord();
    await checkFiles(player, page.html);
  });
  await whileServing(folder, varanda('--port', port), home, expectWord);

  const [database = '', ...others] = databasesIn(folder);
  assert.match(database, /^home\//);
  assert.deepEqual(others, []);
  renameSync(join(folder, database, '..'), join(folder, 'my games'));
  await whileServing(folder, varanda('--port', port, '--data-dir', 'my games'), home, expectWord);
  await whileServing(folder, varanda(), { ...home, PORT: port, DATA_DIR: 'my games' }, expectWord);
  assert(!existsSync(join(folder, database)), 'The default folder was used despite the settings.');

  run(folder, varanda('export', 'all.jsonl', '--data-dir', 'my games'));
  run(folder, varanda('import', 'all.jsonl', '--data-dir', 'restored'));
  await whileServing(folder, varanda('--port', port, '--data-dir', 'restored'), home, expectWord);

  await whileServing(folder, varanda('--port', port), { ...home, KV_REST_API_TOKEN: 'alone' }, async () => {
    assert.match((await player.open('/api/health')).html, /KV_REST_API_URL/);
  });
}
