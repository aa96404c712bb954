import { nowHeader } from '../support/now';
import { OWNER_ENV } from '../support/owner';
import { playerAt } from '../support/players';
import { type SiteOptions, startSite } from '../support/site';
import { expect, test } from '../support/test';

async function on(env: SiteOptions['env'], work: (site) => Promise<void>) {
  const site = await startSite({ env, dataDir: test.info().outputPath('data') });
  try {
    await work(site);
  } finally {
    await site.stop();
  }
}

const signIn = async (owner, senha = OWNER_ENV.OWNER_PASSWORD) =>
  owner.press(await owner.open('/painel'), 'Entrar', { senha });

test("the owner's page is shut without its cookie, after an hour, and by a new password", async () => {
  let cookie = '';
  await on(OWNER_ENV, async (site) => {
    const [owner, player] = [playerAt(site), playerAt(site)];
    const { path } = await player.press(await player.open('/turma'), 'Criar turma', {
      turma: 'Família',
      nome: 'Ana',
    });
    await signIn(owner);
    ({ cookie } = owner);
    const confirmation = await owner.open(`/painel?link=${path}`);
    const late = Object.assign(playerAt(site, nowHeader('2026-12-25T16:01:00Z')), { cookie });
    for (const stranger of [player, late, Object.assign(playerAt(site), { cookie: 'painel=x' })]) {
      for (const acao of ['tirar', 'manter'])
        expect((await stranger.press(confirmation, 'Tirar do ar', { acao })).text).toContain(
          'Nada foi feito',
        );
      for (const ver of ['', 'palavras', `moderar&link=${path}`])
        expect((await stranger.open(`/painel?ver=${ver}`)).has('Entrar')).toBe(true);
      expect((await stranger.open('/painel/correcoes?mais=nada')).has('Entrar')).toBe(true);
    }
    expect((await player.open(path)).text).toContain('Família');
    for (let tries = 0; tries < 10; tries++) await signIn(playerAt(site), 'a guess');
    expect((await signIn(playerAt(site))).text).toContain('Muitas senhas erradas');
    await signIn(late);
    expect((await late.open('/painel')).has('Sair do painel')).toBe(true);
    expect(site.log).not.toContain(OWNER_ENV.OWNER_PASSWORD);
  });
  await on({ OWNER_PASSWORD: 'another long password' }, async (site) => {
    expect((await Object.assign(playerAt(site), { cookie }).open('/painel')).has('Entrar')).toBe(true);
  });
  await on({ OWNER_PASSWORD: 'short', GAMES: 'soletra,truco' }, async (site) => {
    const owner = playerAt(site);
    expect((await signIn(owner, 'short')).text).toContain('curta demais');
    expect(owner.cookie).toBe('');
    expect((await owner.open('/api/health')).html).toMatch(
      /GAMES should be some of.*OWNER_PASSWORD should be/,
    );
    expect((await owner.open('/')).text).toContain('Nenhum jogo');
  });
});

test("a school's name, contact and games show everywhere, and hiding deletes nothing", async () => {
  let [cookie, table, chips] = ['', '', ''];
  await on({}, async (site) => {
    const player = playerAt(site);
    for (const path of ['/painel', '/painel/correcoes'])
      expect((await player.request(path)).status).toBe(404);
    table = (await player.press(await player.open('/blackjack'), 'Jogar com amigos')).path;
    chips = (await player.press(await player.open('/blackjack'), 'Apostar')).text;
    ({ cookie } = player);
  });
  await on(
    { SITE_NAME: 'Escola <Sol>', CONTACT: 'jogos@escola.example', GAMES: 'Soletra, trinta-e-um' },
    async (site) => {
      const player = Object.assign(playerAt(site), { cookie });
      for (const path of ['/', '/privacidade', '/soletra', '/turma', table, '/manifest.webmanifest']) {
        const { html } = await player.open(path);
        expect(html, path).toMatch(/Escola (&lt;|<)Sol/);
        expect(html, path).not.toMatch(/Varanda|Blackjack/);
      }
      for (const path of ['/', '/privacidade'])
        expect((await player.open(path)).html).toContain('href="mailto:jogos@escola.example"');
      for (const path of ['/blackjack', '/blackjack/regras', '/previa/blackjack'])
        expect((await player.open(path)).status).toBe(404);
    },
  );
  await on({}, async (site) => {
    expect((await Object.assign(playerAt(site), { cookie }).open('/blackjack')).text).toBe(chips);
  });
});
