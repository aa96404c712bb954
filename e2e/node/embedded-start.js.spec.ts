import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { NO_KV } from '../support/no-kv';
import { puzzleOf, TODAY } from '../support/play';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from '../support/test';

/** Runs a launcher that is expected to refuse, and gives all that it printed. */
async function refusalOf(launcher: string, dataDir: string) {
  const probe = createServer().listen(0);
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [launcher, '--port', port, '--data-dir', dataDir],
    {
      env: { ...process.env, ...NO_KV },
      encoding: 'utf8',
      timeout: 30_000,
    },
  );
  expect(status).toBe(1);
  return (stdout + stderr).trim();
}

test('a second server on the folder refuses before it does anything else', async () => {
  const dataDir = test.info().outputPath('data');
  const site = await startSite({ dataDir });
  try {
    expect((await fetch(`${site.url}/api/health`)).status).toBe(200);
    for (const launcher of ['scripts/start.mjs', 'bin/varanda.mjs'])
      expect(await refusalOf(launcher, dataDir)).toMatch(/^[^\n]+varanda\.db is in use[^\n]+$/);
  } finally {
    await site.stop();
  }
});

test('a damaged store stops the start, with its name and the remedy', async () => {
  const dataDir = test.info().outputPath('data');
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(`${dataDir}/varanda.db`, '');
  const refusal = await refusalOf('bin/varanda.mjs', dataDir);
  expect(refusal).toMatch(/varanda\.db is damaged.*import FILE --force/s);
  expect(refusal).not.toContain('Varanda is running');
});

test('after Ctrl+C, a copy of varanda.db alone holds the last move', async () => {
  const [dataDir, copy] = [test.info().outputPath('data'), test.info().outputPath('copy')];
  const [word] = puzzleOf(TODAY).answers;
  let site = await startSite({ dataDir });
  try {
    const player = playerAt(site);
    await player.press(await player.open('/soletra'), 'Enviar', { palavra: word.key });
    await site.stop('SIGINT');
    cpSync(`${dataDir}/varanda.db`, `${copy}/varanda.db`);
    site = await startSite({ dataDir: copy });
    player.origin = site.url;
    expect((await player.open('/soletra')).text).toContain('Palavras encontradas: 1/');
  } finally {
    await site.stop();
  }
});
