// Whether a move slows down as the store fills up or a player's history grows.

import { join } from 'node:path';
import { playSoletra } from '@/e2e/support/commands';
import { FormClient } from '@/e2e/support/form-client';
import { nowHeader } from '@/e2e/support/now';
import { randomToken } from '@/lib/bytes';
import { addDays } from '@/lib/calendar/day';
import { FEATURES } from '@/lib/features';
import { readPlayer, updatePlayer } from '@/lib/player/player';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { dailySource } from '@/lib/soletra/words/source';
import { openEmbeddedStore } from '@/lib/store/embedded';
import type { Fields, Store } from '@/lib/store/store';
import { median, move, type Subject, serve } from './subjects';

/** A Sunday with 1,000 days of puzzles behind it. */
const TODAY = '2029-12-30';
const WORDS_A_DAY = 10;
const PLAYERS_TIMED = 6;

async function historyOf(store: Store, days: number): Promise<Fields> {
  const player = { store, features: FEATURES, cookie: randomToken() };
  for (let ago = 1; ago <= days; ago++) {
    const today = addDays(TODAY, -ago);
    const source = dailySource(today);
    for (const typed of source.puzzle.words.slice(0, WORDS_A_DAY))
      await playSoletra(player, source, { type: 'guess', typed, today });
  }
  return readPlayer(player, 'all');
}

async function addPlayer(store: Store, changes: Fields): Promise<string> {
  const cookie = randomToken();
  await updatePlayer({ store, features: FEATURES, cookie }, [], () => ({ outcome: null, changes }));
  return cookie;
}

/** For each game, a move's median time in the larger case over that in the smaller. */
export async function scaleRatios(
  games: Subject[],
  folder: string,
): Promise<{ players: number; history: number }[]> {
  const cases = [];
  for (const [players, days] of [
    [10_000, 100],
    [100_000, 100],
    [10_000, 1000],
  ] as const) {
    const dataDir = join(folder, `${players}-${days}`);
    const store = await openEmbeddedStore(dataDir, 'bulk');
    const casual = await historyOf(store, 2);
    for (let added = 0; added < players; added++) await addPlayer(store, casual);
    cases.push({ store, history: await historyOf(store, days), site: await serve({}, dataDir) });
  }

  const words = answersOf(dailySource(TODAY).puzzle).map(({ key }) => key);
  const ratios = [];
  for (const game of games) {
    const subject =
      game.name === 'Soletra' ? { ...game, typed: (made: number) => ({ palavra: words[made] ?? '' }) } : game;
    const times: number[][] = cases.map(() => []);
    for (let timed = 0; timed < PLAYERS_TIMED; timed++) {
      const seats = await Promise.all(
        cases.map(async ({ store, history, site }) => {
          const player = new FormClient(site.url, nowHeader(`${TODAY}T15:00:00Z`));
          player.cookie = `varanda=${await addPlayer(store, history)}`;
          return { player, page: await player.open(subject.path) };
        }),
      );
      // The cases take turns move by move, so that a slow moment falls on all alike.
      for (let made = 0; made < words.length - 1; made++) {
        for (const [at, seat] of seats.entries()) {
          const start = performance.now();
          seat.page = await move(subject, seat.player, seat.page, made);
          times[at]?.push(performance.now() - start);
        }
      }
    }
    const [small = 0, crowded = 0, veteran = 0] = times.map(median);
    ratios.push({ players: crowded / small, history: veteran / small });
  }
  for (const { site } of cases) await site.stop('SIGKILL');
  return ratios;
}
