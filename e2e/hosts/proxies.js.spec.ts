import { freePort } from '../support/background';
import { hydrated } from '../support/play';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from '../support/test';
import { startNginx } from './nginx';

const PROXIES = {
  'Host $host on another port': 'proxy_set_header Host $host;',
  'a bare proxy_pass': '',
  'X-Forwarded-Proto https': 'proxy_set_header Host $http_host; proxy_set_header X-Forwarded-Proto https;',
};

async function behind(directives: string, hasSiteUrl: boolean, work: (url: string, site) => Promise<void>) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const site = await startSite({ env: { SITE_URL: hasSiteUrl ? url : '' } });
  let nginx: Awaited<ReturnType<typeof startNginx>> | undefined;
  try {
    const location = `proxy_pass http://127.0.0.1:${site.port}; ${directives}`;
    nginx = await startNginx(test.info().outputPath('nginx'), port, location);
    await work(url, site);
  } finally {
    await Promise.all([nginx?.stop(), site.stop()]);
  }
}

const bet = async (player) => player.press(await player.open('/blackjack'), 'Apostar');

for (const [name, directives] of Object.entries(PROXIES)) {
  test(`with SITE_URL, moves work behind ${name}`, ({ page }) =>
    behind(directives, true, async (url, site) => {
      const player = playerAt({ url });
      expect((await bet(player)).status).toBe(200);
      expect(player.cookie).toMatch(/^varanda=/);

      // With script, an action that redirects makes Next fetch the new page from its own port.
      await page.goto(`${url}/blackjack`);
      await hydrated(page);
      await page.getByRole('button', { name: 'Jogar com amigos' }).click();
      await expect(page).toHaveURL(RegExp(`^${url}/mesa/\\w+$`));
      expect(site.log).not.toMatch(/error|failed|refused/i);

      expect((await bet(playerAt({ url }, { origin: 'https://elsewhere.example' }))).status).toBe(403);
    }));
}

for (const name of ['Host $host on another port', 'a bare proxy_pass']) {
  test(`without SITE_URL, the log names the cause once behind ${name}`, () =>
    behind(PROXIES[name], false, async (url, site) => {
      for (let tries = 0; tries < 2; tries++) expect((await bet(playerAt({ url }))).status).toBe(403);
      await site.stop();
      expect(site.log.match(/set SITE_URL=\S+/g)).toEqual([`set SITE_URL=${url}`]);
    }));
}
