// Several devices act at once, in random order, on a store that fails. Whatever happens, the promises hold.

import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { moveIn, playSoletra } from '@/e2e/support/commands';
import { entered, shownKey } from '@/e2e/support/keys';
import { intercepted } from '@/e2e/support/memory-store';
import { MODEL_STORES } from '@/e2e/support/model-store';
import { FEATURES } from '@/lib/features';
import { dailySoletra } from '@/lib/soletra/daily-game';
import { roundUnderWay } from './blackjack/rules/game';
import { STARTING_CHIPS } from './blackjack/rules/rules';
import { boxStake } from './blackjack/rules/settlement';
import { randomToken } from './bytes';
import { newDecks } from './cards/card';
import { cardGamesOf } from './cards/feature';
import { hostTable, playAtTable, seeTable } from './cards/table/commands';
import { OPEN_TABLES } from './cards/table/feature';
import { tableRecord } from './cards/table/record';
import { memberOf } from './cards/table/state';
import { erasePlayer, leaveDevice, renewSecret, signOthersOut } from './player/devices';
import { replaceKey } from './player/keys';
import { mergePlayers } from './player/merge';
import { identify, idsOf, viewPlayer } from './player/player';
import { recentIn } from './player/recent';
import { createPuzzle } from './soletra/custom/authoring';
import { puzzleRecord } from './soletra/custom/record';
import { AUTHORED } from './soletra/fields';
import { soletraView } from './soletra/progress';
import { answersOf } from './soletra/rules/puzzle';
import { dailySource } from './soletra/words/source';
import { StoreError } from './store/store';
import { POINTS_FOR_A_WIN } from './trinta-e-um/rules/rules';
import { commandTurma, createTurma } from './turma/commands';
import { askForPlace, confirmClaim } from './turma/hand-over';
import { rosterIn } from './turma/record';
import { seeTurma } from './turma/view';

const CARD_GAMES = cardGamesOf({ features: FEATURES });

const DEVICES = 5;
const DAY = '2026-12-25';
const DAILY = answersOf(dailySource(DAY).puzzle);
const PROBES = import.meta.glob('./*/contract-probe.ts', { eager: true, import: 'probe' });
const WORDS = Array.from(
  { length: 125 },
  (_, n) => `zaaa${[...n.toString(5).padStart(3, '0')].map((digit) => 'bcdef'[digit]).join('')}`,
);
const SOURCE = { id: 'own', day: null, title: '', puzzle: { letters: 'zabcdef', words: WORDS } };
const KINDS = {
  word: 3,
  host: 1,
  join: 5,
  start: 2,
  play: 8,
  leave: 1,
  merge: 3,
  erase: 1,
  signOut: 1,
  newKey: 1,
  visit: 1,
  switch: 2,
  enrol: 3,
  daily: 3,
  dropOut: 1,
  claim: 3,
  confirm: 4,
  write: 2,
};

afterAll(() => vi.unstubAllGlobals());

async function playOut(seed: number, storeName: string) {
  vi.restoreAllMocks();
  const store = await MODEL_STORES[storeName]();
  const draws = fc.sample(fc.noBias(fc.infiniteStream(fc.noBias(fc.nat()), { noHistory: true })), {
    seed,
    numRuns: 1,
  })[0];
  const below = (bound: number) => draws.next().value % bound;
  const any = (items) => items[below(items.length)];
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => below(256)));
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse(`${DAY}T15:00:00Z`));
  if (storeName === 'memory') vi.stubGlobal('setTimeout', (wake) => queueMicrotask(wake));

  const cookies = Array.from({ length: DEVICES }, randomToken);
  /** The players whom a browser holds while someone else plays on it. */
  const waiting = [];
  const device = (at: number) => ({ store, features: FEATURES, cookie: cookies[at] });
  const dump = () => JSON.stringify([...store.keys]);
  const tables = () =>
    [...store.keys].flatMap(([key, { fields }]) =>
      fields.table ? [{ ...tableRecord(CARD_GAMES).decode(fields.table), code: key.slice(6) }] : [],
    );
  const turmas = () => [...store.keys.values()].flatMap(({ fields }) => rosterIn(fields) ?? []);
  const authored = () =>
    [...store.keys].flatMap(([key, { fields }]) => {
      const author = puzzleRecord.decode(fields.puzzle)?.author;
      return author ? [{ id: key.slice(7), author }] : [];
    });
  const wordsOf = async (cookie: string) =>
    JSON.stringify((await viewPlayer({ store, features: FEATURES, cookie }, 'all')).fields).match(
      /zaaa\w{3}/g,
    ) ?? [];
  let serial = 0;
  const tally = {
    seats: 0,
    members: 0,
    authors: 0,
    merges: 0,
    visits: 0,
    switches: 0,
    erasures: 0,
    failures: 0,
    handOvers: 0,
  };

  /** A request's store: calls take turns at random, and one request in four is cut at some write. */
  function shakyStore() {
    let writesLeft = below(4) === 0 ? below(7) : Number.POSITIVE_INFINITY;
    return intercepted(store, async (call, isWrite) => {
      for (let ticks = below(30); ticks > 0; ticks--) await null;
      if (isWrite && writesLeft-- === 0 && below(2) === 0) await call();
      if (writesLeft < 0) throw new StoreError('unavailable', 'cut');
      return call();
    });
  }

  /** What a device would find on its page, and then the request that it sends. */
  async function prepare(kind: string, at: number) {
    const { code, match } = any(tables()) ?? {};
    if (kind === 'word') {
      const typed = WORDS[serial++ % WORDS.length];
      return (player) => playSoletra(player, SOURCE, { type: 'guess', typed, today: '2026-12-25' });
    }
    if (kind === 'daily') {
      const typed = any(DAILY).key;
      return (player) => playSoletra(player, dailySource(DAY), { type: 'guess', typed, today: DAY });
    }
    if (kind === 'enrol' || kind === 'dropOut') {
      const [turma, name] = [any(turmas().filter(({ members }) => members.length > 0)), `Nome${serial++}.`];
      if (!turma) return (player) => createTurma(player, randomToken(), { title: 'Turma', name });
      const leaving = any([{ type: 'leave' }, { type: 'remove', member: any(turma.members).id }]);
      return (player) =>
        commandTurma(
          player,
          turma.id,
          kind === 'enrol' ? { type: 'join', name, code: turma.invitation } : leaving,
        );
    }
    if (kind === 'claim' || kind === 'confirm') {
      const turma = any(turmas().filter(({ members }) => members.length > 1));
      if (!turma) return prepare('enrol', at);
      const [claim, wanted] = [any(turma.claims), { name: any(turma.members).name, code: turma.invitation }];
      if (kind === 'claim' || !claim) return (player) => askForPlace(player, turma.id, wanted);
      // Whichever device is the organiser's answers, so that hand-overs are not rare.
      const ids = await Promise.all(cookies.map(async (_, one) => idsOf(await viewPlayer(device(one), []))));
      const organiser = turma.members.find(({ id }) => id === turma.organiser).player;
      const cookie = cookies[ids.findIndex((own) => own.includes(organiser))];
      return async (player) => {
        const refusal = await confirmClaim(
          { ...player, cookie: cookie ?? player.cookie },
          turma.id,
          claim.number,
        );
        tally.handOvers += Number(refusal === null);
      };
    }
    if (kind === 'write') {
      const written = { title: 'Meu', letters: 'ndesaxr', words: ['nada'], clues: [] };
      return (player) => createPuzzle(player, randomToken(), written, DAY);
    }
    if (kind === 'erase') return erasePlayer;
    if (kind === 'signOut') return any([renewSecret, signOthersOut]);
    if (kind === 'newKey') return replaceKey;
    if (kind === 'merge' || kind === 'visit' || kind === 'switch') {
      const other = below(DEVICES);
      const holder = device(other);
      const key = await shownKey(holder);
      cookies[other] = holder.cookie;
      return async (player) => {
        const arrived = await entered(player, key, kind === 'visit');
        if (!arrived) return;
        const [own, held] = [
          await viewPlayer({ ...arrived, store }, []),
          await viewPlayer({ ...holder, store }, []),
        ];
        if (!own.wasForgotten && !held.wasForgotten)
          expect(
            idsOf(own).includes(held.id) || idsOf(held).includes(own.id) || held.account.fate !== null,
            'a key opens its own player',
          ).toBe(true);
        if (kind === 'merge') tally.merges += Number(await mergePlayers(arrived, player));
        else if (kind === 'visit') {
          const { cookie } = arrived;
          // If the visited player has just been erased, the word starts a new one, who must be erased at the end too.
          await (await prepare('word', at))(arrived).finally(() => {
            if (arrived.cookie !== cookie) waiting.push(arrived.cookie);
          });
          await leaveDevice({ ...arrived });
          expect((await viewPlayer({ ...arrived, store }, [])).wasForgotten).toBe(true);
          tally.visits++;
        } else {
          waiting.push(player.cookie);
          player.cookie = arrived.cookie;
          tally.switches++;
        }
      };
    }
    if (kind === 'host' || !code)
      return (player) =>
        hostTable(player, randomToken(), {
          game: any(CARD_GAMES),
          options: {},
          state: null,
          isStopped: false,
        });
    const { table, id } = await seeTable(device(at), code);
    const member = memberOf(table, id);
    const { game, state, options } = match;
    const { moves } = PROBES[`./${game.id}/contract-probe.ts`];
    const legal = moves.filter((move) => state && member && game.play(state, member.id, move, options).ok);
    const given = {
      join: { type: 'join', typedName: `Nome${serial++}.` },
      play: moveIn(game.id, any(legal.length > 0 ? legal : moves)),
    }[kind] ?? { type: kind };
    return (player) => playAtTable(player, code, { ...given, decisions: member?.decisions ?? 0 });
  }

  async function send(kind: string, at: number, request) {
    const player = { store: shakyStore(), features: FEATURES, cookie: cookies[at] };
    try {
      await request(player);
    } catch (error) {
      expect(error).toMatchObject({ fault: 'unavailable' });
      tally.failures++;
      cookies[at] = player.cookie;
      return false;
    }
    cookies[at] = kind === 'erase' ? randomToken() : player.cookie;
    return true;
  }

  async function traces(at: number) {
    const ids = idsOf(await viewPlayer(device(at), []));
    const names = [...tables(), ...turmas()].flatMap(({ members }) =>
      members.filter(({ player }) => ids.includes(player)).map(({ name }) => name),
    );
    return [...(await wordsOf(cookies[at])), ...names, ...ids.map((id) => `\\"${id}`)];
  }

  function expectConserved() {
    for (const { match } of tables().filter((table) => table.match.state)) {
      const { seats, bench, reserve, winners, round } = match.state;
      const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
      if (match.game.id === 'blackjack') {
        const staked = roundUnderWay(match.state)?.boxes.map(boxStake) ?? [];
        const chips = sum([...[...seats, ...bench].map((seat) => seat.chips), ...staked, reserve]);
        expect(chips).toBe(STARTING_CHIPS * (seats.length + bench.length));
      } else if (match.game.id === 'trinta-e-um') {
        expect(sum([...seats, ...bench].map(({ points }) => points))).toBe(
          POINTS_FOR_A_WIN * winners.flat().length,
        );
      } else if (match.game.id === 'batida' && round) {
        const cards = [...round.hands.flatMap((hand) => hand.cards), ...round.pile, ...round.discards];
        expect(cards.toSorted((a, b) => a - b)).toEqual(newDecks(1));
      }
    }
  }

  const weighted = Object.entries(KINDS).flatMap(([kind, weight]) => Array(weight).fill(kind));
  for (let step = 0; step < 55; step++) {
    const batch = [];
    for (const at of new Set([below(DEVICES), below(DEVICES), below(DEVICES)])) {
      const kind = tables().length > 2 ? any(weighted.filter((one) => one !== 'host')) : any(weighted);
      batch.push({ at, kind, request: await prepare(kind, at) });
    }
    const held = [...cookies];
    const before = await Promise.all(held.map(wordsOf));
    const doomed = await Promise.all(batch.map(({ kind, at }) => (kind === 'erase' ? traces(at) : [])));
    const done = await Promise.all(batch.map(({ kind, at, request }) => send(kind, at, request)));

    const kinds = batch.map(({ kind }) => kind);
    // A device that another has just signed out is a stranger, and erases nothing of theirs.
    if (!kinds.includes('signOut')) {
      // Another player's note of a merge that never happened may hold a void id, until their next move.
      const left = dump().replace(/incoming\\":\{[^,]*/g, '');
      // A name that was handed over at the same moment is no longer the erased player's.
      const isTheirs = (trace) => !(kinds.includes('confirm') && trace.startsWith('Nome'));
      for (const trace of doomed
        .filter((_, nth) => done[nth])
        .flat()
        .filter(isTheirs))
        expect(left).not.toContain(trace);
      tally.erasures += doomed.filter((some, nth) => done[nth] && some.length > 1).length;
    }
    if (!kinds.includes('signOut') && !kinds.includes('erase'))
      for (const [at, words] of before.entries())
        expect(await wordsOf(held[at])).toEqual(expect.arrayContaining(words));
    expectConserved();
  }

  cookies.push(...waiting);
  const players = [];
  for (const at of cookies.keys()) await identify(device(at));
  for (const at of cookies.keys()) players.push(await identify(device(at), 'all'));
  for (const { code, host, members } of tables()) {
    for (const id of [host, ...members.map(({ player }) => player)].filter(Boolean)) {
      const holder = players.find((player) => idsOf(player).includes(id));
      expect(holder, 'every seat has a living holder').toBeDefined();
      expect(recentIn(holder.fields, OPEN_TABLES).map((entry) => entry.id)).toContain(code);
      tally.seats++;
    }
  }

  for (const { id, members } of turmas()) {
    for (const { player: seated } of members) {
      const at = players.findIndex((player) => idsOf(player).includes(seated));
      const { me, results } = await seeTurma(store, device(at), id, DAY);
      expect(results(dailySoletra, me, DAY)?.points ?? 0, "standings equal the player's record").toBe(
        soletraView(players[at].fields, dailySource(DAY)).score,
      );
      tally.members++;
    }
  }

  for (const { id, author } of authored()) {
    const holder = players.find((player) => idsOf(player).includes(author));
    expect(holder, 'every author is a living player').toBeDefined();
    expect(recentIn(holder.fields, AUTHORED).map((entry) => entry.id)).toContain(id);
    tally.authors++;
  }

  for (const at of cookies.keys()) await erasePlayer(device(at));
  expect(authored()).toEqual([]);
  expect(dump()).not.toMatch(/Nome\d|zaaa/);
  for (const { host, members } of tables())
    expect([host, ...members.map(({ player }) => player)].filter(Boolean)).toEqual([]);
  expect(dump()).not.toContain('timelyPoints');
  expect([...store.keys].filter(([key, { fields }]) => key.startsWith('key:') && fields.player)).toEqual([]);
  for (const [key, { fields }] of store.keys)
    if (key.startsWith('player:'))
      expect(JSON.stringify(fields)).not.toMatch(/[\w-]{22}|"tables"|"turmas"|"authored"/);
  return tally;
}

/** The suite that has Redis names the real stores. They are slower, so they get fewer runs. */
const STORE_NAMES = (process.env.MODEL_STORES ?? 'memory').split(',');

test.each(STORE_NAMES)(
  'every seat is owned or vacated, nothing is lost, and nothing of an erased player is left: %s',
  async (storeName) => {
    const numRuns = Number(process.env.MODEL_RUNS ?? (storeName === 'memory' ? 25 : 4));
    const tallies = [];
    await fc.assert(
      fc.asyncProperty(
        fc.noShrink(fc.nat()),
        async (seed) => void tallies.push(await playOut(seed, storeName)),
      ),
      { numRuns },
    );
    for (const name of Object.keys(tallies[0]))
      expect(
        tallies.reduce((sum, tally) => sum + tally[name], 0),
        name,
      ).toBeGreaterThan(storeName !== 'memory' ? 0 : name === 'handOvers' ? 3 : 20);
  },
  120_000,
);
