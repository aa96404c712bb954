import { readFileSync, writeFileSync } from 'node:fs';
import Database from 'libsql';
import { puzzleOf, TODAY } from '../support/play';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from '../support/test';

const [first, second] = puzzleOf(TODAY).answers;

test('a corrupt record and a newer one each get a page and a log line, and are left alone', async () => {
  const dataDir = test.info().outputPath('data');
  const site = await startSite({ dataDir });
  try {
    const player = playerAt(site);
    const table = await player.press(await player.open('/blackjack'), 'Apostar');
    const db = new Database(`${dataDir}/varanda.db`);
    for (const [value, heading, logged] of [
      ['{"v":1,"data":{"decisions":', 'Não conseguimos ler este jogo', 'corrupt: a blackjack record'],
      ['{"v":99,"data":{}}', 'Este jogo é de uma versão mais nova', 'blackjack record has format 99'],
    ]) {
      db.prepare("UPDATE fields SET value = :value WHERE name = 'blackjack'").run({ value });
      expect((await player.open('/blackjack')).text).toContain(heading);
      expect((await player.press(table, /^(Parar|Apostar)$/)).text).toContain(heading);
      expect((await player.open('/')).text).toContain('Trinta e Um');
      expect(site.log).toContain(logged);
      expect(db.prepare("SELECT value FROM fields WHERE name = 'blackjack'").get().value).toBe(value);
    }
  } finally {
    await site.stop();
  }
});

test('a read-only store still shows the game, and says that it cannot save', async () => {
  const dataDir = test.info().outputPath('data');
  let site = await startSite({ dataDir });
  try {
    const player = playerAt(site);
    await player.press(await player.open('/soletra'), 'Enviar', { palavra: first.key });
    await site.stop('SIGKILL');
    // Permissions do not bind root, but SQLite opens a file read-only when its header asks for a later writer.
    const file = `${dataDir}/varanda.db`;
    new Database(file).exec('PRAGMA wal_checkpoint(TRUNCATE)');
    writeFileSync(file, readFileSync(file).fill(3, 18, 19));
    site = await startSite({ dataDir, port: site.port });

    const page = await player.open('/soletra');
    expect(page.text).toContain(`Última palavra: ${first.text}`);
    const refused = await player.press(page, 'Enviar', { palavra: second.key });
    expect(refused.text).toContain('Não conseguimos salvar');
    expect(refused.form('Tentar de novo').get('palavra')).toBe(second.key);
    expect(site.log).toMatch(/disk: .*readonly/);
    expect((await player.open('/api/health')).status).toBe(503);
  } finally {
    await site.stop();
  }
});

test('a locked file holds up writes alone, and the health route tells', async () => {
  const dataDir = test.info().outputPath('data');
  const site = await startSite({ dataDir });
  try {
    const player = playerAt(site);
    const page = await player.press(await player.open('/soletra'), 'Enviar', { palavra: first.key });
    const db = new Database(`${dataDir}/varanda.db`);
    db.exec('BEGIN EXCLUSIVE');
    const [refused, board, health] = await Promise.all([
      player.press(page, 'Enviar', { palavra: second.key }),
      player.open('/soletra'),
      player.open('/api/health'),
    ]);
    expect([board.text, health.status]).toEqual([expect.stringContaining('Palavras encontradas: 1/'), 503]);
    db.exec('COMMIT');
    expect((await player.press(refused, 'Tentar de novo')).text).toContain('Palavras encontradas: 2/');
    expect((await player.open('/api/health')).status).toBe(200);
  } finally {
    await site.stop();
  }
});
