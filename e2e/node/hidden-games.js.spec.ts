import { parse } from 'node-html-parser';
import { keyOver, mergePage } from '../support/key-steps';
import { OWNER_ENV } from '../support/owner';
import { puzzleOf, TODAY } from '../support/play';
import { playerAt } from '../support/players';
import { startSite } from '../support/site';
import { expect, test } from '../support/test';

// A key is made of words too, whatever the games.
const TRACES = {
  soletra: /blackjack|trinta.e.um|batida|\bmesas?\b|\bcartas\b|\bfichas\b/i,
  'trinta-e-um':
    /soletra|blackjack|batida|(?<!cinco |estas )\bpalavras?\b|\bturmas?\b|\bdesafios?\b|\bfichas\b/i,
  batida: /soletra|blackjack|trinta.e.um|\bturmas?\b|\bdesafios?\b|\bfichas\b/i,
};
const MAX_PAGES = 80;

async function on(env, work) {
  const site = await startSite({ env: { ...OWNER_ENV, ...env }, dataDir: test.info().outputPath('data') });
  try {
    return await work(site);
  } finally {
    await site.stop();
  }
}

async function playEverything(site) {
  const player = playerAt(site);
  const press = async (path, label, typed?) => player.press(await player.open(path), label, typed);
  const turma = (await press('/turma', 'Criar turma', { turma: 'Família', nome: 'Ana' })).path;
  await press('/soletra', 'Enviar', { palavra: puzzleOf(TODAY).answers[0].key });
  const end = await press('/soletra?ver=sair', 'Encerrar');
  await press('/soletra/criar', 'Criar', { texto: 'gatosre', titulo: 'Revisão' });
  const table = (await press('/blackjack', 'Jogar com amigos')).path;
  await press('/blackjack', 'Apostar');
  await press('/trinta-e-um', 'Jogar');
  await press('/batida', 'Jogar');
  return { cookie: player.cookie, turma, table, result: /\/r\/[\w-]+/.exec(end.html)[0] };
}

/** Follows links breadth first, one address for each route and screen. Gives all that each page says or links to. */
async function crawl(visitor, starts: string[]) {
  const [queue, pages] = [[...starts], new Map()];
  for (const path of queue) {
    const screen = path.replace(/\d{4}-\d\d(-\d\d)?/g, 'DAY').replace(/(?<=[?&])(?!ver=)(\w+)=[^&]*/g, '$1');
    if (pages.has(screen)) continue;
    const { html, text } = await visitor.open(path);
    const root = parse(html);
    const values = (name) => root.querySelectorAll(`[${name}]`).map((one) => one.getAttribute(name));
    const links = values('href').filter((href) => /^\/[^.]*$/.test(href) && !href.startsWith('/estilo'));
    pages.set(screen, [text, ...links, ...values('content'), ...values('aria-label')].join(' '));
    queue.push(...links);
    expect(pages.size).toBeLessThan(MAX_PAGES);
  }
  return pages;
}

for (const [offered, trace] of Object.entries(TRACES))
  test(`with ${offered} alone, the other games leave no trace`, async () => {
    const [first, second] = await on({}, (site) => Promise.all([playEverything(site), playEverything(site)]));
    await on({ GAMES: offered }, async (site) => {
      const [player, other] = [first, second].map(({ cookie }) => Object.assign(playerAt(site), { cookie }));
      const owner = playerAt(site);
      await owner.press(await owner.open('/painel'), 'Entrar', { senha: OWNER_ENV.OWNER_PASSWORD });
      const merge = (await mergePage(player, await keyOver(other))).path;
      const unlinked = [
        '/privacidade?ver=apagar',
        '/levar?ver=desconectar',
        '/nada',
        '/manifest.webmanifest',
      ];
      const pages = await crawl(player, ['/', merge, ...unlinked]);
      expect([...pages.keys()]).toEqual(expect.arrayContaining([`/${offered}`, '/privacidade']));
      for (const path of ['/painel', '/painel?ver=moderar']) pages.set(path, (await owner.open(path)).text);
      // Soletra's answers for the coming days may be any word.
      if (offered === 'soletra') pages.set('/painel', pages.get('/painel').split('Os próximos')[0]);
      for (const [path, said] of pages) expect.soft(said, path).not.toMatch(trace);

      for (const link of offered === 'soletra' ? [first.table] : [first.table, first.turma, first.result])
        expect((await player.open(link)).text, link).toContain('Este site não oferece esse jogo');
    });
  });
