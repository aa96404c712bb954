import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { NO_KV } from '@/e2e/support/no-kv';
import { temporaryDataDir } from '@/e2e/support/temporary-store';
import { openEmbeddedStore, serveEmbeddedStore } from '@/lib/store/embedded';
import { claimStore, inspectStore, storeFile } from '@/lib/store/embedded-file.mjs';
import { runDataCommand } from '@/scripts/data/command';
import { importStore } from '@/scripts/data/restore';

const RELEASED_BACKUP = resolve('lib/store/fixtures/format-2.jsonl');
const root = temporaryDataDir();
const newFolder = () => mkdtempSync(join(root, 'data-'));
for (const name of Object.keys(NO_KV)) vi.stubEnv(name, '');

/** What the command printed, after "ok" or "failed". */
async function varanda(dataDir: string, ...args: string[]) {
  const spies = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')];
  const lines = [];
  for (const spy of spies) spy.mockImplementation((line) => lines.push(line));
  await runDataCommand([...args, '--data-dir', dataDir], '', dataDir);
  for (const spy of spies) spy.mockRestore();
  const outcome = process.exitCode ? 'failed' : 'ok';
  process.exitCode = 0;
  return `${outcome}: ${lines.filter((line) => !line.endsWith('so far')).join('\n')}`;
}

test.each(['', 'not a database '.repeat(100)])(
  'import --force sets a damaged store aside (%#)',
  async (bytes) => {
    const folder = newFolder();
    writeFileSync(storeFile(folder), bytes);
    writeFileSync(storeFile(folder, '-wal'), 'the log');
    expect(await varanda(folder, 'export', 'all.jsonl')).toMatch(/^failed: .*is damaged/);
    expect(await varanda(folder, 'import', RELEASED_BACKUP)).toMatch(/^failed: .*is damaged.*--force/s);
    expect(await varanda(folder, 'import', 'none.jsonl', '--force')).toMatch(/^failed: There is no file/);
    expect(readFileSync(storeFile(folder), 'utf8')).toBe(bytes);

    const [, aside] = /^ok: .* moved to (.+)\.\n.*Imported/s.exec(
      await varanda(folder, 'import', RELEASED_BACKUP, '--force'),
    );
    expect(['', '-wal'].map((suffix) => readFileSync(storeFile(aside, suffix), 'utf8'))).toEqual([
      bytes,
      'the log',
    ]);
    expect((await (await serveEmbeddedStore(folder)).read('site', 'all')).fields).toHaveProperty('secret');
  },
);

test.each([[[]], [['--force']]])(
  'a half-imported store is not served until import %j has run',
  async (flags) => {
    const folder = newFolder();
    const breakOff = () => {
      throw new Error('stopped');
    };
    await expect(
      importStore(await openEmbeddedStore(folder), RELEASED_BACKUP, false, breakOff),
    ).rejects.toThrow('stopped');
    await expect(claimStore(folder)).rejects.toThrow(
      /varanda\.db holds an import that did not finish.*--force/s,
    );
    expect(await varanda(folder, 'import', RELEASED_BACKUP, ...flags)).toMatch(
      /^ok: Imported \d+ keys into [^ ]+$/,
    );
    expect(await inspectStore(folder)).toEqual({ state: 'whole' });
  },
);

test('while the site serves, an export works and an import is refused', async () => {
  const folder = newFolder();
  const store = await serveEmbeddedStore(folder);
  await store.compareAndSet('player:a', '', { fields: { name: 'Ana' }, ttlSeconds: null });
  expect(await varanda(folder, 'export', 'all.jsonl')).toMatch(/^ok: Exported 1 keys/);
  expect(await varanda(folder, 'import', 'all.jsonl', '--force')).toMatch(/^failed: .*is in use/);
});

test('a wrong path is named, and creates nothing', async () => {
  const [folder, absent] = [newFolder(), join(root, 'absent')];
  await openEmbeddedStore(folder);
  expect(await varanda(folder, 'export', 'none/all.jsonl')).toContain(
    `failed: There is no folder ${folder}/none.`,
  );
  expect(await varanda(folder, 'export', 'varanda.db', '--force')).toMatch(/^failed: .*the store itself/);
  for (const verb of ['export', 'import'])
    expect(await varanda(folder, verb, root)).toMatch(/^failed: .*is a folder/);
  expect(await varanda(absent, 'import', 'all.jsonl')).toBe(`failed: There is no file ${absent}/all.jsonl.`);
  expect(await varanda(absent, 'export', join(root, 'all.jsonl'))).toMatch(/^failed: No games are kept/);
  expect(existsSync(absent)).toBe(false);
});

const STALLED_EXPORT = `
  import { exportStore } from './scripts/data/backup.ts';
  process.stdin.resume();
  const store = { read: async () => ({ fields: {} }), async *scan() { yield [{ key: 'player:a', fields: {}, ttlSeconds: null }]; await new Promise(() => {}); } };
  await exportStore(store, process.argv[1], false, () => {});`;

test.each([
  ['SIGINT', 0],
  ['SIGKILL', 1],
] as const)(
  'an export ended by %s leaves %i drafts, and none after the next export',
  async (signal, left) => {
    const [folder, backups] = [newFolder(), newFolder()];
    const args = [
      '--import',
      'tsx',
      '--input-type=module',
      '-e',
      STALLED_EXPORT,
      join(backups, 'monday.jsonl'),
    ];
    const child = spawn(process.execPath, args);
    await expect.poll(() => readdirSync(backups), { timeout: 30_000 }).toHaveLength(1);
    child.kill(signal);
    await once(child, 'close');
    expect(readdirSync(backups)).toHaveLength(left);
    await openEmbeddedStore(folder);
    await varanda(folder, 'export', join(backups, 'tuesday.jsonl'));
    expect(readdirSync(backups)).toEqual(['tuesday.jsonl']);
  },
);

test('git ignores settings, stores and exports, but not the fixtures', () => {
  const folder = newFolder();
  const secrets = ['.env', '.env.production', 'all.jsonl', 'all.jsonl.12.partial', 'games/varanda.db-wal'];
  writeFileSync(join(folder, '.gitignore'), readFileSync('.gitignore'));
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, encoding: 'utf8' });
  git('init', '--quiet');
  expect(
    git('check-ignore', ...secrets, 'lib/store/fixtures/format-3.jsonl')
      .trim()
      .split('\n'),
  ).toEqual(secrets);
});
