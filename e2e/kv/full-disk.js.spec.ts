// Of the embedded store, but it sits with the suites that may assume Linux, for it needs prlimit.
import { execFileSync } from 'node:child_process';
import { puzzleOf, TODAY } from '../support/play';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from '../support/test';

const [first, second] = puzzleOf(TODAY).answers;

test('a disk that takes no more gives a clear page, loses nothing, and play resumes with room', async () => {
  const site = await startSite();
  const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${site.pid}`, `--fsize=${bytes}:`]);
  try {
    const player = playerAt(site);
    const page = await player.press(await player.open('/soletra'), 'Enviar', { palavra: first.key });
    limitFiles('1');
    const refused = await player.press(page, 'Enviar', { palavra: second.key });
    expect(refused.text).toContain('O disco do servidor está cheio');
    expect(site.log).toContain('[store] disk:');
    expect((await player.open('/soletra')).text).toContain('Palavras encontradas: 1/');
    expect((await player.open('/api/health')).status).toBe(503);
    limitFiles('unlimited');
    expect((await player.open('/api/health')).status).toBe(200);
    expect((await player.press(refused, 'Tentar de novo')).text).toContain('Palavras encontradas: 2/');
  } finally {
    await site.stop();
  }
});
