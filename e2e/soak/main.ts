// 200 players on each store, whose servers are killed 20 times. All traffic stays on loopback.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSite } from '@/e2e/support/site';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { dailyPuzzle } from '@/lib/soletra/words/daily';
import { openEmbeddedStore } from '@/lib/store/embedded';
import { kvStore } from '@/lib/store/kv';
import { MAX_MEMBERS } from '@/lib/turma/roster';
import { type Bridge, type Fault, REPLICA_LAG_MS, startBridge } from '../bridge/bridge';
import { discrepancy } from './audit';
import { type Gate, SoakPlayer } from './player';

const PLAYERS = 200;
const SEATS_A_TABLE = 4;
const HAND_OVERS = 8;
const KILLS = 20;
const MOVES_BETWEEN_KILLS = 200;
const REQUESTS_AT_ONCE = 24;
const TIME_LIMIT_MS = 15 * 60_000;
const DAY = '2026-12-20';

/** Of each hundred replies: two late, one later than any timeout, two dropped and two cut short. */
const FAULTS: Fault[] = [{ delayMs: 300 }, { delayMs: 700 }, { delayMs: 1700 }, 'drop', 'drop', 'cut', 'cut'];

function gateOf(places: number): Gate {
  const queue: (() => void)[] = [];
  let free = places;
  return async (work) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      return await work();
    } finally {
      const next = queue.shift();
      if (next) next();
      else free++;
    }
  };
}

async function soak(name: string, bridge: Bridge | null): Promise<boolean> {
  const dataDir = mkdtempSync(join(tmpdir(), 'varanda-soak-'));
  const options = { dataDir, env: { ...bridge?.env, RATE_LIMIT: 'off' } };
  // One process to a file, and two to a KV.
  const sites = [await startSite(options), ...(bridge ? [await startSite(options)] : [])];
  let faults = 0;
  if (bridge) {
    bridge.fault = () => {
      const fault = FAULTS[Math.floor(Math.random() * 100)] ?? null;
      if (fault) faults++;
      return fault;
    };
  }

  const tally = { acknowledged: 0, atTables: 0, merges: 0, visits: 0, switches: 0, retried: 0 };
  const gate = gateOf(REQUESTS_AT_ONCE);
  const words = answersOf(dailyPuzzle(DAY))
    .map(({ key }) => key)
    .slice(1);
  const players = Array.from(
    { length: PLAYERS },
    (_, nth) => new SoakPlayer(sites[nth % sites.length]?.url ?? '', DAY, words, gate, tally),
  );
  const turma = (await players[0]?.foundTurma()) ?? '';
  let isRunning = true;
  const claimants = players.slice(MAX_MEMBERS, MAX_MEMBERS + HAND_OVERS);
  const involved = [players[0], ...claimants];
  const handedOver = handPlacesOver();

  async function playOn(player: SoakPlayer, first: number): Promise<void> {
    const doings = [
      () => player.playCards(0),
      () => player.playAtTable(),
      () => player.playCards(1),
      () => player.playCards(2),
      () => player.playSoletra(),
      () => player.playAtTable(),
      () => player.playSoletra(),
      () => player.changePhone(),
      () => player.playSoletra(),
      () => player.shareTablet(),
      () => player.playAtTable(),
      () => player.visit(),
    ];
    for (let turn = first; isRunning; turn++) await doings[turn % doings.length]?.();
  }

  async function playTogether(group: SoakPlayer[]): Promise<void> {
    // The organiser and the claimants begin to play once the places are handed over.
    if (group.some((player) => involved.includes(player))) await handedOver;
    const path = (await group[0]?.openTable()) ?? '';
    await Promise.all(group.map((player, seat) => player.sit(path, `Jogador ${seat}`)));
    for (const player of group.filter((one) => !one.turma && players.indexOf(one) < MAX_MEMBERS - HAND_OVERS))
      await player.joinTurma(turma, `Nº ${players.indexOf(player)}`);
    await Promise.all(group.map((player) => playOn(player, players.indexOf(player))));
  }

  /** Players from outside the turma each get a place back from a lost phone, while the others play. */
  async function handPlacesOver(): Promise<void> {
    const [organiser] = players;
    for (const player of claimants) {
      const [lost, name] = [
        new SoakPlayer(player.client.origin, DAY, words, gate, tally),
        `Nº ${players.indexOf(player)}`,
      ];
      await lost.joinTurma(turma, name);
      if (organiser) await player.takePlace(turma, name, lost, organiser);
    }
  }

  async function killRepeatedly(): Promise<void> {
    for (let kill = 1; kill <= KILLS; kill++) {
      while (tally.acknowledged < kill * MOVES_BETWEEN_KILLS) await sleep(20);
      const [victim] = sites.splice(0, 1);
      await victim?.stop('SIGKILL');
      sites.push(await startSite({ ...options, port: victim?.port }));
    }
    isRunning = false;
  }

  const groups = Array.from({ length: PLAYERS / SEATS_A_TABLE }, (_, nth) =>
    players.slice(nth * SEATS_A_TABLE, (nth + 1) * SEATS_A_TABLE),
  );
  await Promise.all([killRepeatedly(), handedOver, ...groups.map(playTogether)]);
  await Promise.all(sites.map((site) => site.stop('SIGKILL')));
  if (bridge) bridge.fault = () => null;
  bridge?.replica.catchUp();
  const store = bridge
    ? kvStore({ url: bridge.env.KV_REST_API_URL, token: bridge.env.KV_REST_API_TOKEN })
    : await openEmbeddedStore(dataDir);
  const wrong: string[] = [];
  for (const player of players) wrong.push(...[(await discrepancy(store, DAY, player)) ?? []].flat());
  rmSync(dataDir, { recursive: true });
  await bridge?.stop();

  console.log(
    `${name}: ${tally.acknowledged} moves acknowledged (${tally.atTables} at tables, ${tally.merges} merges, ${tally.switches} switches, ${tally.visits} visits), ${KILLS} kills, ${faults} faulty replies, ${tally.retried} requests retried, ${wrong.length} of ${PLAYERS} players wrong`,
  );
  for (const line of wrong) console.error(`  ${line}`);
  return wrong.length === 0;
}

setTimeout(() => {
  throw new Error('The soak ran past its time limit.');
}, TIME_LIMIT_MS).unref();

const results = [await soak('embedded', null), await soak('KV', await startBridge(REPLICA_LAG_MS))];
process.exitCode = results.every(Boolean) ? 0 : 1;
