import type { FormClient } from '../support/form-client';
import { nowHeader } from '../support/now';
import { addressIn, NAMES, press, type Visit } from './visitor';

const SEATS = Object.fromEntries(NAMES.map((name, nth) => [`nome${nth + 1}`, name]));

/** Long enough after the tests' usual time for a turn to be skipped. */
const LATER = nowHeader('2026-12-25T15:01:30Z');

/** Presses the first of `labels` on offer, for as long as there is one. */
async function playOut(player: FormClient, path: string, labels: (string | RegExp)[]): Promise<void> {
  let page = await player.open(path);
  const offered = (): string | RegExp | undefined => labels.find((label) => page.has(label));
  for (let label = offered(); label; label = offered()) page = await player.press(page, label);
}

export async function blackjackTour({ look, newPlayer }: Visit): Promise<void> {
  const [ana, path] = [newPlayer(), '/blackjack?mesa=cassino'];
  await look('first bet', ana, path);
  // Some rounds end on the deal.
  await playOut(ana, path, ['Sem seguro', 'Apostar', 'Recomeçar com 1.000 fichas']);
  await press(ana, `${path}&ver=sapato`, 'Treinar e contar as cartas');
  await look('a hand, with the coach', ana, path);
  await look("Blackjack's hint", ana, `${path}&dica=${(await ana.open(path)).form('Parar').get('jogada')}`);
  await playOut(ana, path, ['Pedir']);
  await look('end of a round', ana, path);
  const hasRecord = async (): Promise<boolean> => (await ana.open(path)).text.includes('Novo recorde');
  while (!(await hasRecord())) await press(ana, path, /^(10|Parar|Sem seguro|Recomeçar.*)$/);
  await look('a record run', ana, path);
  await look('a front page with a record', ana, '/');
  for (const side of ['resumo', 'sapato', 'serie'])
    await look(`Blackjack's ${side}`, ana, `${path}&ver=${side}`);
  await look('shared cards', ana, addressIn(await ana.open(`${path}&ver=resumo`), /\/r\/[\w.~-]+/));
  await press(ana, '/blackjack/treino', 'Parar');
  for (const side of ['treino', 'regras', 'jogadores', 'estrategia?mesa=cassino&mao=8,8&banca=10'])
    await look(`Blackjack's ${side.replace(/\?.*/, '')}`, ana, `/blackjack/${side}`);
  await look("a shoe's order", ana, `/blackjack/conferir?semente=${'0'.repeat(64)}`);
  await press(ana, '/blackjack/jogadores', 'Começar', { ...SEATS, jogadores: '7' });
  for (let seat = 0; seat < 7; seat++) await press(ana, path, 'Apostar');
  await look('seven around one phone', ana, path);
  await playOut(ana, path, ['Sem seguro', 'Parar']);
  await look('seven results', ana, path);
  await look('standings of seven', ana, `${path}&ver=resumo`);
  await look('another group', ana, '/blackjack/jogadores');
  await look('mending names', ana, '/blackjack/jogadores?ver=nomes');
  await press(ana, `${path}&ver=resumo`, 'Encerrar partida');
  await look('end of a match of seven', ana, path);
}

export async function trintaEUmTour({ look, newPlayer }: Visit): Promise<void> {
  const [ana, path] = [newPlayer(), '/trinta-e-um'];
  await look('welcome', ana, path);
  for (const side of ['regras', 'jogadores', 'estrategia?mao=A,A,10'])
    await look(`Trinta e Um's ${side.replace(/\?.*/, '')}`, ana, `${path}/${side}`);
  const dealt = await press(ana, path, 'Jogar');
  await look('keep or swap', ana, path);
  await look("Trinta e Um's hint", ana, `${path}?dica=${dealt.form('Manter').get('jogada')}`);
  await press(ana, path, /^Trocar/);
  await look('showdown', ana, path);
  await playOut(ana, path, ['Nova rodada', 'Manter']);
  await look('end of a race against bots', ana, path);
  await press(ana, `${path}/jogadores`, 'Começar', { ...SEATS, jogadores: '10', meta: '4' });
  await look('another match of ten', ana, `${path}/jogadores`);
  await look('passing the phone among ten', ana, path);
  await press(ana, path, 'Ver minhas cartas');
  await look('a hand among ten', ana, path);
  await playOut(ana, path, ['Manter', 'Ver minhas cartas', 'Esconder e passar', 'Ver o resultado']);
  await look('showdown of ten', ana, path);
  await look('scores of ten', ana, `${path}?ver=placar`);
  await playOut(ana, path, ['Nova rodada', 'Manter', 'Ver minhas cartas']);
  await look('end of a race of ten', ana, path);
  await press(ana, path, 'Revanche');
  await press(ana, `${path}?ver=placar`, 'Encerrar partida');
  await look('end of a match with no rounds', ana, path);
}

export async function batidaTour({ look, newPlayer }: Visit): Promise<void> {
  const [ana, bia, path] = [newPlayer(), newPlayer(), '/batida'];
  for (const side of ['', '/regras', '/jogadores'])
    await look(`Batida's ${side || 'welcome'}`, ana, path + side);
  await press(ana, path, 'Jogar');
  await playOut(ana, path, ['Nova rodada']);
  await look('draw, take or knock', ana, path);
  await look("Batida's hint", ana, `${path}?dica=${(await ana.open(path)).form(/^Pegar/).get('jogada')}`);
  await press(ana, path, /^Pegar/);
  await look('discard', ana, path);
  await playOut(ana, path, ['Bater', 'Comprar', /^Descartar/]);
  await look("Batida's showdown", ana, path);
  await playOut(ana, path, ['Bater', 'Comprar', /^Descartar/, 'Nova rodada']);
  await look("Batida's end", ana, path);
  await press(ana, `${path}/jogadores`, 'Começar', { ...SEATS, jogadores: '9' });
  await playOut(ana, path, ['Nova rodada']);
  for (let turn = 0; turn < 8; turn++)
    for (const label of ['Ver minhas cartas', /^Pegar/, /^Descartar/]) await press(ana, path, label);
  await look('passing the phone among nine', ana, path);
  await press(ana, path, 'Ver minhas cartas');
  await look('a hand among nine', ana, path);
  await playOut(ana, path, ['Bater', 'Comprar', /^Descartar/, 'Ver minhas cartas']);
  await look('showdown of nine', ana, path);
  await look('lives of nine', ana, `${path}?ver=placar`);
  const table = (await press(ana, path, 'Jogar com amigos')).path;
  for (const [nth, player] of [ana, bia].entries())
    await press(player, table, 'Entrar', { nome: NAMES[nth] ?? '' });
  for (const label of ['+ Robô forte', 'Começar']) await press(ana, table, label);
  await look('Batida: waiting at a table', bia, table);
}

export async function tableTour({ look, newPlayer }: Visit): Promise<void> {
  for (const game of ['trinta-e-um', 'blackjack']) {
    const [host, guest, stranger] = [newPlayer(), newPlayer(), newPlayer()];
    const { path } = await press(host, `/${game}`, 'Jogar com amigos');
    await press(host, path, 'Entrar', { nome: NAMES[0] ?? '' });
    await look(`${game}: invited`, guest, path);
    await press(guest, path, 'Entrar', { nome: NAMES[2] ?? '' });
    await look(`${game}: lobby`, host, path);
    await look(`${game}: a guest's lobby`, guest, path);
    await press(host, path, 'Começar');
    await press(guest, path, /^(Manter|Apostar)$/);
    await look(`${game}: waiting`, guest, path);
    await look(`${game}: watching`, stranger, path);
    await press(host, path, /^(Manter|Apostar)$/);
    await look(`${game}: all have moved`, guest, path);
    for (const player of [host, guest]) await playOut(player, path, ['Parar']);
    await press(host, `${path}?ver=jogadores`, 'Encerrar mesa');
    await look(`${game}: closed`, guest, path);
  }
}

/** A table of three, one of whom stops answering in the middle of a round and comes back in another browser. */
export async function absenceTour({ look, newPlayer }: Visit): Promise<void> {
  for (const [game, scores] of [
    ['trinta-e-um', 'placar'],
    ['blackjack', 'resumo'],
  ]) {
    const [host, guest, absent, returning] = [newPlayer(), newPlayer(), newPlayer(), newPlayer()];
    const { path } = await press(host, `/${game}`, 'Jogar com amigos');
    for (const [nth, player] of [host, guest, absent].entries())
      await press(player, path, 'Entrar', { nome: NAMES[nth] ?? '' });
    await press(host, path, 'Começar');
    if (game === 'blackjack')
      for (const player of [host, guest, absent]) await press(player, path, 'Apostar');
    for (const player of [host, guest]) await playOut(player, path, ['Manter', 'Parar']);
    // After a 21 on the deal, it is the next bet that is skipped.
    Object.assign(host.headers, LATER);
    await press(host, path, /^Pular a vez/);
    await look(`${game}: skipped`, absent, path);
    await look(`${game}: another was skipped`, host, path);
    if (game === 'trinta-e-um') await press(host, path, 'Nova rodada');
    await look(`${game}: sitting out`, absent, path);
    const asked = await press(returning, path, 'Entrar', { nome: NAMES[2] ?? '' });
    await look(`${game}: offered a seat back`, returning, asked.path);
    await returning.press(asked, 'Sou eu');
    await look(`${game}: back in a seat`, returning, path);
    await press(host, `${path}?ver=${scores}`, 'Encerrar partida');
    await look(`${game}: end at a table`, guest, path);
    await press(guest, path, 'Revanche');
    await look(`${game}: rematch`, host, path);
    await look(`${game}: the match before`, host, `${path}?ver=anterior`);
  }
}
