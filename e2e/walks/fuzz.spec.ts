import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Database from 'libsql';
import { press } from '../screens/visitor';
import { DEAL_ENV } from '../support/deals';
import type { FormClient, FormPage } from '../support/form-client';
import { invitationIn } from '../support/invitation';
import { keyOver, mergePage } from '../support/key-steps';
import { nowHeader } from '../support/now';
import { OWNER_ENV } from '../support/owner';
import { playerAt } from '../support/players';
import { type Site, startSite } from '../support/site';
import { expect, test } from '../support/test';

test.describe.configure({ mode: 'serial', timeout: 480_000 });

const ODD_TEXTS = [
  ...[
    '',
    ' ',
    '-1',
    '1e309',
    'NaN',
    '0x10',
    '9'.repeat(30),
    '__proto__',
    'constructor',
    '../..',
    '//elsewhere.example',
  ],
  ...[
    '%',
    '%00',
    '\0',
    '\r\nSet-Cookie: a=b',
    '<script>',
    '$@1',
    '\ud800',
    '\u202e',
    '٣',
    '🐝'.repeat(500),
    'x'.repeat(50_000),
  ],
];
const oddText = fc.oneof(fc.constantFrom(...ODD_TEXTS), fc.string({ unit: 'binary' }));
const sample = <Value>(arbitrary: fc.Arbitrary<Value>, numRuns: number, seed: number) =>
  fc.sample(arbitrary, { numRuns, seed });

let site: Site;
let panel: FormPage;
let panelWords: FormPage;
let takingDown: FormPage;
let db: Database.Database;
const stored = () => JSON.stringify(db.prepare('SELECT key, name, value FROM fields').all());

test.beforeAll(async () => {
  const dataDir = test.info().outputPath('data');
  site = await startSite({ dataDir, env: { ...OWNER_ENV, ...DEAL_ENV } });
  await playerAt(site).open('/api/health');
  db = new Database(`${dataDir}/varanda.db`);
});
test.afterAll(() => site.stop());

/** The forms that end a match, play it again, mend its names, and bring someone back to a table. */
async function matchForms(): Promise<[FormPage, string][]> {
  const [host, guest] = [playerAt(site), playerAt(site)];
  await press(host, '/blackjack/jogadores', 'Começar', { jogadores: '2' });
  const [seats, names, summary] = await Promise.all(
    ['/jogadores', '/jogadores?ver=nomes', '?ver=resumo'].map((rest) => host.open(`/blackjack${rest}`)),
  );
  const ended = await host.press(summary, 'Encerrar partida');
  const { path } = await press(host, '/trinta-e-um', 'Jogar com amigos');
  await press(host, path, 'Entrar', { nome: 'Ana' });
  await press(guest, path, 'Entrar', { nome: 'Bia' });
  for (const label of ['Começar', 'Manter']) await press(host, path, label);
  Object.assign(host.headers, nowHeader('2026-12-25T15:01:30Z'));
  await press(host, path, 'Pular a vez de Bia');
  return [
    [seats, 'Voltar a jogar só'],
    [names, 'Salvar os nomes'],
    [summary, 'Encerrar partida'],
    [ended, 'Revanche'],
    [await guest.open(path), 'Voltar a jogar'],
    [await press(playerAt(site), path, 'Entrar', { nome: 'Bia' }), 'Sou eu'],
  ];
}

/** A player with every game under way, and a page and button for each of the site's actions. */
async function everyForm() {
  const [player, friend] = [playerAt(site), playerAt(site)];
  const after = async (client: FormClient, path: string, label: string, typed?) =>
    client.press(await client.open(path), label, typed);
  const table = (await after(player, '/trinta-e-um', 'Jogar com amigos')).path;
  await after(player, table, 'Entrar', { nome: 'Ana' });
  const joining = await friend.open(table);
  await friend.press(joining, 'Entrar', { nome: 'Bia' });
  const lobby = await player.open(table);
  const playing = await player.press(lobby, 'Começar', { ordem: 'vez' });
  const tablet = playerAt(site);
  await keyOver(tablet);
  const merging = await mergePage(tablet, await keyOver(friend));
  const visitor = playerAt(site);
  await after(visitor, '/entrar', 'Entrar', { chave: await keyOver(friend), publico: 'sim' });
  const puzzle = (await after(player, '/soletra/criar', 'Criar', { texto: 'ndesaxr' })).path;
  const turma = (await after(player, '/turma', 'Criar turma', { turma: 'Família', nome: 'Ana' })).path;
  const doomed = (await after(player, '/soletra/criar', 'Criar', { texto: 'gatosre' })).path;
  const founding = { turma: '6º B', nome: 'Prof', papel: 'organiza' };
  const pupils = (await after(player, '/turma', 'Criar turma', founding)).path;
  const checking = await after(player, pupils, 'Adicionar', { lista: 'Ana Souza\nBia Reis' });
  await player.press(checking, 'Confirmar');
  const setting = { turmas: turma.replace('/turma/', '') };
  const results = (await after(player, `${puzzle}/editar`, /^Passar para/, setting)).path;
  const paths = [
    [pupils, 'Adicionar'],
    [`${pupils}&membro=1`, 'Trocar o cartão'],
    [`${pupils}&membro=2`, 'Remover da turma'],
    [pupils, 'Encerrar turma'],
    [results, 'Tirar da turma'],
    [`${puzzle}/editar`, 'Salvar'],
    [`${puzzle}/editar`, 'Passar para 6º B'],
    [`${puzzle}/denunciar`, 'Denunciar'],
    [`${doomed}/editar?ver=apagar`, 'Apagar'],
    ['/turma', 'Criar turma'],
    [`${turma}?ver=membros`, 'Mudar'],
    ['/soletra', 'Enviar'],
    [puzzle, 'Enviar'],
    ['/soletra/2026-12-02', 'Pista'],
    ['/soletra/2026-12-04?ver=lista&item=0', 'Ver o começo'],
    [`${puzzle}?ver=dicas`, 'Mostrar dicas'],
    ['/soletra/2026-12-01?ver=sair', 'Encerrar'],
    ['/soletra/criar', 'Criar'],
    ['/', /^Apostar/],
    ['/blackjack', 'Apostar'],
    ['/blackjack?ver=sapato', 'Ligar o modo treino'],
    ['/blackjack', 'Jogar com amigos'],
    ['/blackjack/jogadores', 'Começar'],
    ['/blackjack/treino', 'Pedir'],
    ['/blackjack/desafio', 'Pedir'],
    ['/trinta-e-um', 'Jogar'],
    ['/trinta-e-um/jogadores', 'Começar'],
    ['/batida', 'Jogar'],
    ['/batida/jogadores', 'Começar'],
    ['/levar', 'Mostrar minha chave'],
    ['/levar?ver=trocar', 'Trocar a chave'],
    [turma, 'Não precisa'],
    ['/entrar', 'Entrar'],
    ['/entrar', 'Eu'],
    ['/entrar', 'Sair deste aparelho'],
    ['/entrar?ver=outra', 'Começar'],
    ['/levar', 'Desconectar outros aparelhos'],
    ['/levar?ver=desconectar', 'Desconectar'],
    ['/privacidade?ver=apagar', 'Apagar tudo'],
  ];
  const forms: [FormPage, string | RegExp][] = [
    [await player.open(`${doomed}/editar`), 'Salvar'],
    [checking, 'Confirmar'],
    [
      await after(player, '/soletra/criar', 'Criar', { texto: 'chuva, carro, vaca, nuvem, vento' }),
      'Usar estas letras',
    ],
    [joining, 'Entrar'],
    [await friend.open(invitationIn((await player.open(turma)).html)), 'Entrar'],
    [playing, 'Manter'],
    [lobby, '✕'],
    [merging, 'Juntar'],
    [await tablet.open(merging.path.replace('juntar', 'dois')), 'Manter os dois'],
    [await tablet.open('/entrar?ver=sair'), 'Já guardei: sair'],
    [await visitor.open('/levar?ver=chave'), 'Continuar'],
  ];
  forms.push(...(await matchForms()), [lobby, 'Sem meta']);
  const [invitation, claimant] = [invitationIn((await player.open(turma)).html), playerAt(site)];
  await after(playerAt(site), invitation, 'Entrar', { nome: 'Caio' });
  const taken = await after(claimant, invitation, 'Entrar', { nome: 'Caio' });
  await claimant.press(taken, 'Sou eu');
  forms.push([taken, 'Sou eu'], [await player.open(turma), 'Confirmar']);
  forms.push([await after(player, '/soletra/2026-12-04', 'Pista'), 'Ver o começo']);
  forms.push([await after(player, '/soletra/2026-12-03?ver=sair', 'Encerrar'), 'Não conheço']);
  // Signed in once, since attempts are limited. Its form is then sent without the owner's cookie.
  const owner = playerAt(site);
  const door = await owner.open('/painel');
  panel ??= await owner.press(door, 'Entrar', { senha: OWNER_ENV.OWNER_PASSWORD });
  panelWords ??= await owner.open('/painel?ver=palavras');
  takingDown ??= await owner.open(`/painel?ver=moderar&link=${encodeURIComponent(site.url + puzzle)}`);
  forms.push(
    [takingDown, 'Tirar do ar'],
    [door, 'Entrar'],
    [panel, 'Sair do painel'],
    [panelWords, /^Descartar/],
  );
  for (const [path, label] of paths) forms.push([await player.open(path), label]);
  return { player, friend, forms, playing, table, puzzle, turma, pupils };
}

function expectAnswered(page: FormPage, what: string) {
  expect(page.status, what).toBeLessThan(500);
  expect(page.path, what).not.toContain('falha=unexpected');
  expect(site.log, what).not.toMatch(/\[unexpected\]|⨯/);
}

test("bad fields, forged cookies and other seats' moves change nothing", async () => {
  const { player, friend, playing, table } = await everyForm();
  const [soletra, blackjack, seats, create] = await Promise.all(
    ['/soletra', '/blackjack', '/trinta-e-um/jogadores', '/soletra/criar'].map((path) => player.open(path)),
  );
  const before = stored();
  const targets: [FormPage, string, string[]][] = [
    [soletra, 'Enviar', ['palavra', 'dia']],
    [blackjack, 'Apostar', ['aposta', 'acao', 'jogada']],
    [seats, 'Começar', ['jogadores', 'jogada']],
    [create, 'Criar', ['texto']],
    [playing, 'Manter', ['acao', 'jogada', 'codigo']],
  ];
  for (const [page, label, fields] of targets) {
    for (const field of fields) {
      // An empty `acao` beside a bet is how Enter sends it in some browsers, and so is a real move.
      for (const text of ODD_TEXTS.filter((odd) => odd !== '' || field !== 'acao')) {
        const what = `${page.path} ${field}=${JSON.stringify(text.slice(0, 20))}`;
        expectAnswered(await player.press(page, label, { [field]: text }), what);
        expect(stored() === before, what).toBe(true);
      }
    }
  }
  // With no tag of the page's player, so that it is the table that refuses.
  const counter = { jogada: '0', 'feita-para': '' };
  expect((await friend.press(playing, 'Manter', counter)).text).toContain('Agora não é a sua vez.');
  for (const cookie of [
    '',
    'varanda=',
    'varanda=%',
    `varanda=${'A'.repeat(22)}`,
    `varanda=${'A'.repeat(4000)}`,
  ]) {
    const forger = Object.assign(playerAt(site), { cookie });
    expect((await forger.open(table)).html).not.toMatch(/[♠♥♦♣]/);
    expect((await forger.press(playing, 'Manter', { 'feita-para': '' })).text).toContain(
      'Você não está nesta mesa.',
    );
  }
  expect(stored()).toBe(before);
});

test('every action answers forms with missing, repeated and odd fields', async () => {
  const { player, forms } = await everyForm();
  const mutation = fc.record({
    kind: fc.constantFrom('drop', 'repeat', 'replace', 'file', 'add'),
    field: fc.nat(),
    added: fc.constantFrom(
      'letra',
      'tecla',
      'comando',
      'aposta',
      'ver',
      'auto',
      'novo',
      'sortear',
      'meta',
      'ordem',
      'tipo1',
      'arquivo',
      'espera',
      'mais',
      'menos',
      'devia',
      'lista',
      'acao',
      'membro',
      'desafio',
      'depois',
      'turmas',
      'prazo',
      'proposta',
      '__proto__',
    ),
    text: oddText,
  });
  const actionsTried = new Set<string>();
  for (const [seed, [page, label]] of forms.entries()) {
    for (const mutations of sample(fc.array(mutation, { minLength: 1, maxLength: 3 }), 30, seed)) {
      const body = page.form(label);
      actionsTried.add(/[\da-f]{42}/.exec([...body].join())[0]);
      const names = [...body.keys()];
      for (const { kind, field, added, text } of mutations) {
        const name = kind === 'add' ? added : names[field % names.length];
        if (kind === 'drop') body.delete(name);
        else if (kind === 'repeat') body.append(name, text);
        else body.set(name, kind === 'file' ? new Blob([text]) : text);
      }
      const what = `${page.path} ${JSON.stringify(mutations).slice(0, 400)}`;
      expectAnswered(await player.open(page.path, { method: 'POST', body }), what);
    }
  }
  // Only script calls `redrawTable`.
  const actions = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8')).node;
  const untried = Object.keys(actions).filter((id) => !actionsTried.has(id));
  expect(untried.map((id) => actions[id].exportedName).sort()).toEqual(['redrawTable']);
  for (const [dia, palavra] of sample(
    fc.tuple(fc.oneof(fc.constant('2026-12-25'), oddText), oddText),
    30,
    0,
  )) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ _1_dia: dia, _1_palavra: palavra, 0: '["$K1"]' }))
      body.append(name, value);
    for (const id of untried)
      expectAnswered(
        await player.open('/soletra', { method: 'POST', body, headers: { 'next-action': id } }),
        actions[id].exportedName,
      );
    const waiting = new FormData();
    waiting.set('dia', dia);
    waiting.set('espera', `${dia} ${palavra}\n${dia} alado ${palavra} ${palavra}`);
    const receipt = await player.request('/api/soletra/palavras', { method: 'POST', body: waiting });
    expect(await receipt.json()).toHaveProperty('verdicts');
  }
});

test('every route answers odd addresses, and a GET changes nothing', async () => {
  const { player, table, puzzle, turma, pupils } = await everyForm();
  const routes = Object.values<string>(
    JSON.parse(readFileSync('.next/app-path-routes-manifest.json', 'utf8')),
  );
  const names =
    'ver aviso falha palavra ordem dia mes mesa mao banca jogadores aposta dica semente descartes codigo nome lugar auto pagina item desafio link mais menos membro tipo turma lista';
  const value = fc.oneof(
    oddText,
    fc.constantFrom(
      'lista',
      'resumo',
      'nomes',
      'anterior',
      'name-was-here',
      'serie',
      'semana',
      'membros',
      'desafios',
      'convite',
      'cartoes',
      'resultados',
      'palavras',
      'moderar',
      'extra',
      'found',
      'A,A',
      '10',
      '0001-01',
      '9999-99-99',
    ),
  );
  const query = fc.array(fc.tuple(fc.constantFrom(...names.split(' ')), value), { maxLength: 5 });
  const encoded = (text: string) => new URLSearchParams({ '': text.slice(0, 150) }).toString().slice(1);
  const before = stored();
  for (const [seed, route] of [
    ...routes.filter((path) => !path.startsWith('/_')),
    table,
    puzzle,
    `${puzzle}/editar`,
    `${puzzle}/folha`,
    `${puzzle}/arquivo`,
    turma,
    pupils.replace(/\?.*/, ''),
    `${turma}/resultados.csv`,
    '/entrar',
  ].entries()) {
    for (const [segment, pairs] of sample(fc.tuple(oddText, query), 25, seed)) {
      const path = route.replace(/\[\w+\]/, () => encoded(segment) + (pairs.length === 0 ? '%E0%' : ''));
      const address = `${path}?${pairs.map(([name, text]) => `${name}=${encoded(text)}`).join('&')}`;
      expectAnswered(await player.open(address), address);
    }
  }
  expect(stored()).toBe(before);
});
