import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { asksForHelp, readOptions } from './options.mjs';
import { temporaryProject } from './temporary-project';

const SETTINGS = { PORT: '4000', DATA_DIR: 'set' };

test.each([
  [[], {}, 3000, 'usual'],
  [[], { PORT: '', DATA_DIR: '' }, 3000, 'usual'],
  [[], SETTINGS, 4000, 'set'],
  [['--port', '5000', '--data-dir', 'my games'], SETTINGS, 5000, 'my games'],
  [['--port=5000', '--data-dir=--odd'], { PORT: 'broken' }, 5000, '--odd'],
])('%j with %j is port %i and folder %s', (args, env, port, folder) => {
  expect(readOptions(args, env, 'usual')).toEqual({ port, dataDir: resolve(folder) });
});

test.each(['--help', '-h'])('%s asks for help', (flag) => {
  expect(asksForHelp([flag])).toBe(true);
});

test.each([
  [['--prot', '80'], 'Unknown option --prot.'],
  [['--constructor'], 'Unknown option --constructor.'],
  [['8080'], 'Unexpected argument "8080".'],
  [['--port'], '--port needs a value.'],
  [['--data-dir='], '--data-dir needs a value.'],
  [['--data-dir', '--port', '80'], '--data-dir needs a value.'],
  [['--port', '-1'], '--port must be a whole number from 1 to 65535, and it is "-1".'],
])('%j is refused', (args, message) => {
  expect(() => readOptions(args, {}, 'usual')).toThrow(message);
});

test('a file is refused as the folder', () => {
  const file = join(temporaryProject({ 'varanda.db': '' }).root, 'varanda.db');
  expect(() => readOptions(['--data-dir', file], {}, 'usual')).toThrow(`${file} is a file`);
});

test.each(['RENDER', 'RAILWAY_ENVIRONMENT_NAME', 'FLY_APP_NAME'])(
  '%s needs a chosen folder or KV',
  (mark) => {
    const host = { [mark]: 'yes' };
    expect(() => readOptions([], host, 'usual')).toThrow(/set DATA_DIR .* or set KV_REST_API_URL/);
    expect(readOptions([], { ...host, DATA_DIR: 'volume' }, 'usual').dataDir).toBe(resolve('volume'));
    expect(readOptions(['--data-dir', 'volume'], host, 'usual').dataDir).toBe(resolve('volume'));
    expect(readOptions([], { ...host, UPSTASH_REDIS_REST_URL: 'https://kv.example' }, 'usual').port).toBe(
      3000,
    );
  },
);

test('Heroku has no volumes, so it needs KV even with a chosen folder', () => {
  expect(() => readOptions(['--data-dir', 'games'], { DYNO: 'web.1' }, 'usual')).toThrow(
    /Heroku .*\nSet KV_REST_API_URL and KV_REST_API_TOKEN/,
  );
});
