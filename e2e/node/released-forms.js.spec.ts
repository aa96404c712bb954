// A page opened before a deploy must still make its move. The fixture is what Chromium posted from the pages of
// release e2324d1, with script off and on, beside the records that the release had stored. It never changes.
import { readFileSync } from 'node:fs';
import { FormClient, type FormPage } from '../support/form-client';
import { nowHeader } from '../support/now';
import { type PlantedSite, type Records, startPlantedSite } from '../support/planted-site';
import { expect, test } from '../support/test';

/** A null value is a file input left empty. */
type Post = { headers: Record<string, string>; fields: [string, string | null][] };
type Scene = { now: string; path: string; cookie: string; records: Records; plain: Post; script: Post };

const SCENES: Record<string, Scene> = JSON.parse(
  readFileSync(new URL('fixtures/forms-e2324d1.json', import.meta.url), 'utf8'),
);

/** What a page says after the move and not before: the page that the move leads to, unless a path is given. */
const EFFECTS: Record<string, [shows: RegExp, path?: string]> = {
  'a first word': [/Última palavra: alado/],
  'a word of an archive day': [/Palavras encontradas: 1\//],
  'a board command': [/Quer ver as respostas\?/],
  'showing hints': [/Pangramas que faltam/],
  'taking a clue': [/… \(\d+ letras\)/],
  'quitting a day': [/adulada/, '/soletra'],
  'making a puzzle': [/Da turma.*Palavras encontradas: 0\/2/],
  'a first bet': [/Banca: \d/],
  'a typed bet': [/Fichas: 880/],
  'a hit': [/6♠ 5♥ 3♥/],
  'a stand': [/Fichas: 950.*Você perdeu 50 fichas/],
  'a double': [/Fichas: 1\.100/],
  'a split': [/Fichas: 1\.100/],
  'a surrender': [/Fichas: 975/],
  insurance: [/Fichas: 925/],
  'no insurance': [/Fichas: 950.*A banca tinha blackjack/],
  'training mode': [/Modo treino: ligado/],
  'a fresh start': [/Fichas: 1\.000/],
  'Blackjack seats': [/Vez de Ana apostar.*Bia/],
  'sitting out': [/Vez de Bia apostar/],
  'a quick match': [/Manter/],
  'Trinta e Um seats': [/Vez de Ana/],
  'looking at a hand': [/Manter/],
  keeping: [/Vez de Bia/],
  swapping: [/Você trocou/],
  'passing the phone': [/Vez de Bia/],
  'a new round': [/Rodada 2/],
  'ending a match': [/Fim de partida!/],
  'a rematch': [/Manter/],
  'opening a Blackjack table': [/Blackjack.*A mesa é sua!/],
  'opening a Trinta e Um table': [/Trinta e Um.*A mesa é sua!/],
  'joining a Blackjack table': [/Na mesa: 2 de 7.*Bia você/],
  'joining a Trinta e Um table': [/Na mesa: 2 de 10.*Bia você/],
  'starting a Blackjack table': [/Faça sua aposta/],
  'starting a Trinta e Um table': [/Manter/],
  'adding a bot': [/Robô 3 forte/],
  'moving a seat up': [/Bia.*Ana você/],
  'removing a seat': [/Na mesa: 1 de 7Ana/],
  'leaving a table': [/Na mesa: 1 de 7Bia/],
  'closing a table': [/Esta mesa foi encerrada/],
  'a bet at a table': [/Fichas: 880/],
  'a double at a table': [/Fichas: 1\.100/],
  'keeping at a table': [/Vez de Bia/],
  'swapping at a table': [/Você trocou/],
  'a new round at a table': [/Sua vez.*Rodada anterior/],
  'ending a match at a table': [/Fim de partida!/],
  'skipping an absent seat': [/Nova rodada/],
  'making a private link': [/WhatsApp/],
  'joining two devices': [/Palavras encontradas: 2\//, '/soletra'],
  erasing: [/Palavras encontradas: 0\//, '/soletra'],
};

let site: PlantedSite;
test.beforeAll(async () => {
  site = await startPlantedSite();
});
test.afterAll(() => site.stop());

/** Without the marks that isolate names from the text around them. */
const textOf = (page: FormPage) => page.text.replace(/[\u2066-\u2069]/g, '');

/** Sends the post as it was recorded, and gives the address that the browser would then show. */
async function replay(player: FormClient, path: string, { headers, fields }: Post) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value ?? new File([], ''));
  const response = await player.request(path, {
    method: 'POST',
    body,
    headers: { ...headers, referer: site.url + path },
  });
  await response.arrayBuffer();
  expect([200, 303]).toContain(response.status);
  const redirect =
    response.headers.get('x-action-redirect')?.split(';')[0] ?? response.headers.get('location');
  return redirect?.replace(site.url, '') ?? path;
}

for (const [name, scene] of Object.entries(SCENES)) {
  for (const sender of ['plain', 'script'] as const) {
    test(`${name}, from a ${sender} form of e2324d1`, async () => {
      const [shows, path] = EFFECTS[name];
      await site.plant(scene.records);
      const player = new FormClient(site.url, nowHeader(scene.now));
      player.cookie = scene.cookie;
      expect(textOf(await player.open(path ?? scene.path))).not.toMatch(shows);

      const destination = await replay(player, scene.path, scene[sender]);
      expect(destination).not.toContain('falha=');
      // The cookie from before, so that erasing is seen to reach the store.
      player.cookie = scene.cookie || player.cookie;
      expect(textOf(await player.open(path ?? destination))).toMatch(shows);
    });
  }
}

test("the fixture has every one of the release's 17 actions, and a scene for every effect", () => {
  const actions = Object.values(SCENES).map(({ script }) => script.headers['next-action']);
  expect(new Set(actions).size).toBe(17);
  expect(Object.keys(SCENES)).toEqual(Object.keys(EFFECTS));
});
