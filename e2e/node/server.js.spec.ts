// The server on one machine: how it stops, and how it treats the addresses that it is reached at.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { eventually } from '../support/background';
import { playerAt } from '../support/players';
import { type SiteOptions, startSite } from '../support/site';
import { expect, test } from '../support/test';

async function on(env: SiteOptions['env'], work: (site) => Promise<void>) {
  const site = await startSite({ env });
  await work(site).finally(() => site.stop());
}

const SAY_EXIT = `--import=data:text/javascript,process.on('exit',(code)=>console.log('exit='+code))`;

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`on ${signal} the server takes no more, answers the request under way and runs its exit handlers`, () =>
    on({ NODE_OPTIONS: SAY_EXIT }, async (site) => {
      const unused = connect(site.port, '127.0.0.1').on('error', () => {});
      await once(unused, 'connect');
      await playerAt(site).open('/blackjack');
      const headers = { expect: '100-continue', 'content-length': 1 };
      const underWay = request(`${site.url}/blackjack`, { method: 'POST', headers });
      await once(underWay, 'continue');

      const stopped = site.stop(signal);
      await eventually(() => expect(fetch(`${site.url}/icon.svg`)).rejects.toThrow());
      const [reply] = await once(underWay.end('x'), 'response');
      expect(await text(reply)).toContain('Envio recusado');
      await stopped;
      expect(site.log).toContain('exit=0');
    }));
}

test('a script is sent whole whatever range is asked, and a missing one is a 404', async ({ request }) => {
  const [script] = /\/_next\/static\/[^"]+\.js/.exec(await (await request.get('/')).text());
  expect((await request.get(script, { headers: { range: 'bytes=9-2' } })).status()).toBe(200);
  expect((await request.get('/_next/static/soletra')).status()).toBe(404);
});

test('a SITE_URL with a path is named as wrong', () =>
  on({ SITE_URL: 'https://escola.example/jogos' }, async (site) => {
    expect((await playerAt(site).open('/api/health')).html).toMatch(/SITE_URL should be .* no path/);
  }));

test('with an https SITE_URL, the local address keeps its cookie and the twin sends newcomers home', () =>
  on({ SITE_URL: 'https://jogos.example' }, async (site) => {
    const cookieFor = async (headers) => {
      const player = playerAt(site, headers);
      const body = (await player.open('/blackjack')).form('Apostar');
      return (await player.request('/blackjack', { method: 'POST', body })).headers.get('set-cookie');
    };
    const local = await cookieFor({});
    expect(local).not.toMatch(/Secure/);
    expect(await cookieFor({ origin: 'https://jogos.example' })).toMatch(/Secure/);

    const location = async (host, path, cookie = '') =>
      (await playerAt(site, { 'x-forwarded-host': host, cookie }).request(path)).headers.get('location');
    expect(await location('www.jogos.example', '/turma?a=b')).toBe('https://jogos.example/turma?a=b&www=1');
    expect(await location('jogos.example', '/turma?a=b&www=1')).toBe('/turma?a=b');
    // A player, a newcomer whom the host has sent back, and what is not a page all stay at the twin.
    expect(await location('www.jogos.example', '/turma', local.split(';')[0])).toBeNull();
    for (const path of ['/turma?www=1', '/manifest.webmanifest', '/api/health'])
      expect(await location('www.jogos.example', path), path).toBeNull();
  }));
