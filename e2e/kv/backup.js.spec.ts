import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startBridge } from '@/e2e/bridge/bridge';
import { NO_KV } from '../support/no-kv';
import { puzzleOf, TODAY } from '../support/play';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from '../support/test';

const varanda = async (env, ...args: string[]) =>
  (
    await promisify(execFile)(process.execPath, ['bin/varanda.mjs', ...args], {
      env: { ...process.env, ...NO_KV, ...env },
    })
  ).stdout;

test('a site moves from the embedded store to Redis and back, and nobody can tell', async () => {
  test.slow();
  const at = (name: string) => test.info().outputPath(name);
  const bridge = await startBridge();
  const env = { SITE_URL: 'https://varanda.example' };
  let site = await startSite({ dataDir: at('first'), env });
  try {
    const player = playerAt(site);
    const press = async (path: string, label: string, typed?) =>
      (await player.press(await player.open(path), label, typed)).path;
    await press('/soletra', 'Enviar', { palavra: puzzleOf(TODAY).answers[0].key });
    await press('/blackjack', 'Apostar');
    const table = await press('/trinta-e-um', 'Jogar com amigos');
    await press(table, 'Entrar', { nome: 'Ana' });
    const shared = /\/r\/\w+/.exec((await player.open('/soletra?ver=compartilhar')).html)[0];
    const turma = await press('/turma', 'Criar turma', { turma: 'Família', nome: 'Ana' });
    const puzzle = await press('/soletra/criar', 'Criar', { texto: 'ndesaxr' });
    const paths = ['/', '/soletra', '/soletra/estatisticas', '/blackjack', table, turma, puzzle, shared];
    const pages = () => Promise.all(paths.map(async (path) => (await player.open(path)).text));
    const before = await pages();
    expect(before.join()).toMatch(/Sequência atual1.*Na mesa: 1.*Juntos: 1\/.*Igual ao seu/s);

    for (const [from, to, options] of [
      [{ DATA_DIR: at('first') }, bridge.env, { env: { ...env, ...bridge.env } }],
      [bridge.env, { DATA_DIR: at('second') }, { env, dataDir: at('second') }],
    ] as const) {
      expect(await varanda(from, 'export', at('all.jsonl'))).toMatch(/Exported \d+ keys/);
      for (let times = 0; times < 2; times++) await varanda(to, 'import', at('all.jsonl'));
      await site.stop();
      site = await startSite(options);
      player.origin = site.url;
      expect(await pages()).toEqual(before);
    }
    expect(await bridge.redis.send(['TTL', `table:${table.slice(-10)}`])).toBeCloseTo(7 * 86_400, -3);
    expect(await bridge.redis.send(['TTL', 'site'])).toBe(-1);
  } finally {
    await site.stop();
    await bridge.stop();
  }
});
