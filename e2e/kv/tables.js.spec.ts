import { billedCommands } from '@/e2e/bridge/bridge';
import { cardText } from '@/lib/cards/card';
import { readTable } from '@/lib/cards/table/record';
import { FEATURES } from '@/lib/features';
import { kvStore } from '@/lib/store/kv';
import { pileOf } from '@/lib/trinta-e-um/rules/game';
import type { FormClient, FormPage } from '../support/form-client';
import { playerAt } from '../support/players';
import { expect, test } from './fixtures';

// One crowd at a time: two together measure the machine, and not the table.
test.describe.configure({ mode: 'default' });

const cardsIn = ({ html }: FormPage) =>
  new Set(html.match(/(?:[2-9AJQK]|10)(?:<i>)?[♠♥♦♣]/g)?.map((card) => card.replace('<i>', '')));

/** Seats on two instances. Each post is sent three times at once, the repeats to the other instance too. */
async function crowdedTable(sites, bridge, gamePath: string, seats: number, choices = {}) {
  const players = Array.from({ length: seats }, (_, n) => playerAt(sites[n % 2]));
  const { path } = await players[0].press(await players[0].open(gamePath), 'Jogar com amigos');
  const store = kvStore({ url: bridge.env.KV_REST_API_URL, token: bridge.env.KV_REST_API_TOKEN });
  async function stored() {
    bridge.replica.catchUp();
    return (await readTable({ store, features: FEATURES }, path.split('/')[2])).table;
  }
  async function thrice(player: FormClient, page: FormPage, label, typed?) {
    const twins = sites.map((site) => Object.assign(playerAt(site), { cookie: player.cookie }));
    return Promise.all([player, ...twins].map((client) => client.press(page, label, typed)));
  }
  await Promise.all(
    players.map(async (player, n) => thrice(player, await player.open(path), 'Entrar', { nome: `P${n}` })),
  );
  expect((await stored()).members).toHaveLength(seats);
  await thrice(players[0], await players[0].open(path), 'Começar', choices);
  const pagesOf = () => Promise.all(players.map((player) => player.open(path)));
  return { players, path, stored, thrice, pagesOf };
}

test('ten seats race through Trinta e Um: each move once, and no hidden card anywhere', async ({
  sites,
  bridge,
}) => {
  test.setTimeout(180_000);
  const { players, path, stored, thrice, pagesOf } = await crowdedTable(sites, bridge, '/trinta-e-um', 10, {
    ordem: 'vez',
  });
  for (let turn = 0; turn < 10; turn++) {
    const pages = await pagesOf();
    const { members, match } = await stored();
    const { hands } = match.state;
    for (const [n, page] of pages.entries()) {
      const { cards, swap } = hands.find(({ name }) => name === `P${n}`);
      expect(cardsIn(page)).toEqual(new Set([...cards, ...(swap ? [swap.discard] : [])].map(cardText)));
    }
    expect(cardsIn(await playerAt(sites[0]).open(path)).size).toBe(0);
    // The others post the same form with their own counters. The next seat would be entitled to, so it waits.
    const mover = pages.findIndex((page) => page.has('Manter'));
    const others = members.filter(({ name }) => ![turn, turn + 1].some((at) => hands[at]?.name === name));
    await Promise.all([
      thrice(players[mover], pages[mover], /^Trocar/),
      ...others.map(({ name, decisions }) =>
        players[name[1]].press(pages[mover], 'Manter', { jogada: `${decisions}` }),
      ),
    ]);
    expect((await stored()).match.state.hands.filter(({ decided }) => decided)).toHaveLength(turn + 1);
  }
  const { state } = (await stored()).match;
  expect(state.hands.flatMap(({ cards, swap }) => [...cards, swap.discard]).sort()).toEqual(
    pileOf(state, 10).sort(),
  );
  const pages = await pagesOf();
  await Promise.all(players.map((player, n) => thrice(player, pages[n], 'Nova rodada')));
  expect((await stored()).match.state.round).toBe(2);
});

test('ten seats choose at once, all the way to the target', async ({ sites, bridge }) => {
  test.setTimeout(180_000);
  const { players, stored, thrice, pagesOf } = await crowdedTable(sites, bridge, '/trinta-e-um', 10, {
    meta: '4',
  });
  const all = async (label) =>
    Promise.all((await pagesOf()).map((page, n) => thrice(players[n], page, label)));
  for (let round = 1; ; round++) {
    await all(/^Trocar/);
    const { state } = (await stored()).match;
    const isWon = state.seats.some(({ points }) => points === 4);
    expect(state).toMatchObject({ round, phase: isWon ? 'ended' : 'showdown' });
    expect(state.hands.map(({ cards, swap }) => cards[swap.index])).toEqual(pileOf(state, 10).slice(30));
    if (isWon) break;
    await all('Nova rodada');
  }
  const winners = (await pagesOf()).map(
    ({ text }) => /🏆 .*?(venceu a partida|dividem a vitória)!/.exec(text)[0],
  );
  expect(new Set(winners).size).toBe(1);
  const ended = (await stored()).match.state;
  await all('Revanche');
  expect(await stored()).toMatchObject({ lastMatch: ended, match: { state: { round: 1, target: 4 } } });
});

test('seven seats race through Blackjack: every bet counts once, and chips are conserved', async ({
  sites,
  bridge,
}) => {
  test.setTimeout(180_000);
  const { players, stored, thrice, pagesOf } = await crowdedTable(sites, bridge, '/blackjack', 7);
  for (const roundNumber of [1, 2]) {
    const betting = await pagesOf();
    await Promise.all(
      players.map((player, n) => thrice(player, betting[n], 'Apostar', { aposta: `${10 * (n + 1)}` })),
    );
    let { state } = (await stored()).match;
    expect(state.roundsDealt).toBe(roundNumber);
    expect(state.round.boxes.map(({ name, hands }) => hands[0].bet / (Number(name[1]) + 1))).toEqual(
      Array(7).fill(10),
    );
    while (state.round.phase === 'playing') {
      const pages = await pagesOf();
      const open = [state.round.dealer[0], ...state.round.boxes.flatMap(({ hands }) => hands[0].cards)];
      for (const page of pages) expect(cardsIn(page)).toEqual(new Set(open.map(cardText)));
      const mover = pages.findIndex((page) => page.has('Pedir'));
      await thrice(players[mover], pages[mover], 'Pedir');
      state = (await stored()).match.state;
      expect(state.round.boxes.flatMap(({ hands }) => hands[0].cards)).toHaveLength(open.length);
    }
    expect(state.seats.reduce((sum, { chips }) => sum + chips, state.reserve)).toBe(7000);
  }
});

test('a poll is one command, a move at a table ten in three trips, and a table lasts seven days', async ({
  sites,
  bridge,
}) => {
  const { players, path, pagesOf } = await crowdedTable(sites, bridge, '/trinta-e-um', 2);
  const pages = await pagesOf();
  const mover = pages.findIndex((page) => page.has('Manter'));
  const start = await billedCommands(bridge);
  await players[0].open(`/api${path}`);
  expect(await billedCommands(bridge)).toBe(start + 1);
  const trips = bridge.roundTrips;
  await players[mover].press(pages[mover], 'Manter');
  expect(bridge.roundTrips - trips).toBe(3);
  expect(await billedCommands(bridge)).toBe(start + 11);
  expect(await bridge.redis.send(['TTL', `table:${path.split('/')[2]}`])).toBeCloseTo(7 * 86_400, -2);
});

test('a newcomer whose first write is answered too late keeps the seat, or the game', async ({
  sites,
  bridge,
}) => {
  const { path } = await crowdedTable(sites, bridge, '/blackjack', 1);
  for (const [address, label, key, shown] of [
    [path, 'Entrar', 'table:', 'Apostar'],
    ['/trinta-e-um', 'Jogar', 'player:', 'Manter'],
  ]) {
    const newcomer = playerAt(sites[0]);
    const page = await newcomer.open(address);
    bridge.fault = ([name, script, , written]) =>
      name === 'eval' && script.includes('HSET') && written.startsWith(key) ? { delayMs: 1300 } : null;
    expect((await newcomer.press(page, label, { nome: 'Lia' })).text).toContain('Tentar de novo');
    bridge.fault = () => null;
    expect((await newcomer.open(address)).has(shown)).toBe(true);
  }
});
