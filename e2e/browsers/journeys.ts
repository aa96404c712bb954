import assert from 'node:assert/strict';
import { todaysWord } from '../support/todays-word';
import type { Player } from './player';

const CARD = '(?:[2-9AJQK]|10) ?[♠♥♦♣]';

async function soletra(player: Player): Promise<void> {
  const word = todaysWord();
  await player.open('/');
  await player.capture('home');
  await player.press('Soletra');
  await player.sees(/Palavras encontradas: 0\//);
  await player.submit(word.key.slice(0, 3), 'Enviar');
  await player.capture('soletra-refused');
  await player.sees(/Tem menos de 4 letras/);
  await player.submit(word.spelling, 'Enviar');
  await player.sees(RegExp(`Pontuação: ${word.points} .*Última palavra: ${word.text} `));
  await player.capture('soletra-found');

  await player.open('/soletra');
  await player.sees(/Palavras encontradas: 1\//);
  await player.press('2 Palavras');
  await player.sees(RegExp(word.text, 'i'));
  await player.capture('soletra-list');
}

async function chipsOf(player: Player): Promise<number> {
  const [, chips = ''] = await player.sees(/Fichas: ([\d.]+)/);
  return Number(chips.replaceAll('.', ''));
}

/** An address with a bet in it shows the field, which is otherwise folded. */
const BET_FIELD = '/blackjack?aposta=10';

async function blackjack(player: Player): Promise<void> {
  await player.open(BET_FIELD);
  assert.equal(await chipsOf(player), 1000);
  await player.submit('25', 'Apostar');
  await player.sees(/múltiplo de 10/);
  await player.capture('blackjack-refused');

  // The cards are random, and a hand of 21 ends the round on the deal.
  let chipsBefore: number;
  do {
    chipsBefore = await chipsOf(player);
    await player.open(BET_FIELD);
    await player.submit('30', 'Apostar');
  } while ((await player.sees(/Parar|Apostar/))[0] === 'Apostar');
  assert.equal(await chipsOf(player), chipsBefore - 30);
  await player.capture('blackjack-hand');

  await player.press('Parar');
  const [verdict] = await player.sees(/Você ganhou 30 fichas|Empate|Você perdeu 30 fichas/);
  const gain = { 'Você ganhou 30 fichas': 30, 'Você perdeu 30 fichas': -30 }[verdict] ?? 0;
  await player.capture('blackjack-verdict');
  await player.open('/blackjack');
  assert.equal(await chipsOf(player), chipsBefore + gain);
}

async function trintaEUm(player: Player): Promise<void> {
  await player.open('/trinta-e-um');
  await player.capture('trinta-e-um-welcome');
  await player.press('Jogar');
  await player.sees(/Rodada 1\b.*Manter/);
  await player.capture('trinta-e-um-hand');
  await player.press('Trocar');
  await player.capture('trinta-e-um-showdown');
  const [swap] = await player.sees(RegExp(`trocou ${CARD} por ${CARD}`));

  await player.open('/trinta-e-um');
  await player.sees(RegExp(swap));
  await player.press('Nova rodada');
  await player.sees(/Rodada 2\b/);
  await player.press('Manter');
  await player.press('Placar');
  await player.press('Encerrar partida');
  await player.sees(/Fim de partida.*(venceu a partida|dividem a vitória)!/);
  await player.capture('trinta-e-um-end');
  await player.press('Revanche');
  await player.sees(/Rodada 1\b.*Manter/);
}

async function batida(player: Player): Promise<void> {
  await player.open('/batida');
  await player.press('Jogar');
  await player.sees(/Sua vez/);
  await player.capture('batida-turn');
  await player.press('Comprar');
  await player.sees(/fica com \d+/);
  await player.capture('batida-discard');
  await player.press('Descartar');
  await player.sees(/descartou/);
}

export const JOURNEYS = {
  'Soletra refuses a short word and keeps a right one': soletra,
  'Blackjack refuses a bad bet and settles a hand': blackjack,
  'Trinta e Um is played against bots, ended and played again': trintaEUm,
  'Batida takes a turn, and lists what the bots did': batida,
};
