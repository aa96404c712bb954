import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryProject } from './temporary-project';

/** Loads in a process of its own, because Next's loader reads the files only once. */
function load(files: Record<string, string>, env = {}, args = []) {
  const { root } = temporaryProject(files);
  const script = `
    const { loadEnvFiles } = await import('${new URL('env-files.mjs', import.meta.url)}');
    loadEnvFiles(...${JSON.stringify([root, join(root, '.data'), args])});
    console.log(process.env.DATA_DIR);`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
    env: { HOME: join(root, 'home'), ...env },
    encoding: 'utf8',
  });
  return (stdout + stderr).replaceAll(root, 'ROOT').trim();
}

test.each([
  ['DATA_DIR=jogos', 'ROOT/jogos'],
  ['\uFEFFDATA_DIR = "meus jogos" # nota\r\n', 'ROOT/meus jogos'],
  ['DATA_DIR=~/jogos', 'ROOT/home/jogos'],
  ['export DATA_DIR=$HOME/jogos', 'ROOT/home/jogos'],
])('%j in .env is %s', (line, folder) => {
  expect(load({ '.env': line })).toBe(folder);
});

const UPGRADED = { '.env': 'DATA_DIR=jogos', '.data/varanda.db': 'games' };

test('an empty folder is refused while the default one has games, and both are named', () => {
  expect(load(UPGRADED)).toContain(
    'names ROOT/jogos, which has no games, but there are games in ROOT/.data.',
  );
});

test('nothing is refused when the folder has games, or is not the store in use', () => {
  expect(load({ ...UPGRADED, 'jogos/varanda.db': 'games' })).toBe('ROOT/jogos');
  expect(load(UPGRADED, { DATA_DIR: 'other' })).toBe('other');
  expect(load(UPGRADED, {}, ['--data-dir=other'])).toBe('ROOT/jogos');
  expect(load(UPGRADED, { UPSTASH_REDIS_REST_URL: 'https://kv.example' })).toBe('ROOT/jogos');
});

test('export and import, which run through tsx, can load the files too', () => {
  const args = ['--import', 'tsx', 'scripts/data/main.ts', 'export', '--help', '--data-dir=unused'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout).toContain('Usage: export');
});
