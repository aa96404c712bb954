import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import type { FormClient, FormPage } from '@/e2e/support/form-client';
import type { Site } from '@/e2e/support/site';
import { cardGamesOf } from '@/lib/cards/feature';
import { FEATURES } from '@/lib/features';
import { DAY, MOVES_A_PLAYER, move, newPlayer, type Subject, WORDS } from './subjects';

const CONNECTIONS = 8;

async function perSecond(seconds: number, workers: (() => Promise<void>)[]): Promise<number> {
  const start = performance.now();
  let done = 0;
  await Promise.all(
    workers.map(async (work) => {
      for (; performance.now() < start + seconds * 1000; done++) await work();
    }),
  );
  return (1000 * done) / (performance.now() - start);
}

async function playerAfter(
  subject: Subject,
  site: Site,
  moves: number,
): Promise<{ player: FormClient; page: FormPage }> {
  const player = newPlayer(site);
  player.cookie = subject.cookie ?? '';
  let page = await player.open(subject.path);
  for (let made = 0; subject.button && made < moves; made++) page = await move(subject, player, page, made);
  return { player, page };
}

/** Page views by a player in the middle of a game. */
export async function pagesPerSecond(subject: Subject, site: Site, seconds: number): Promise<number> {
  const { player } = await playerAfter(subject, site, 10);
  const view = async (): Promise<void> => void (await player.open(subject.path));
  return perSecond(seconds, Array(CONNECTIONS).fill(view));
}

/** Accepted moves, each with the page after it. */
export async function movesPerSecond(subject: Subject, site: Site, seconds: number): Promise<number> {
  if (!subject.button) return Number.NaN;
  const workers = Array.from({ length: CONNECTIONS }, () => {
    let seat: Awaited<ReturnType<typeof playerAfter>> | undefined;
    let made = 0;
    return async (): Promise<void> => {
      if (!seat || made === MOVES_A_PLAYER) [seat, made] = [await playerAfter(subject, site, 0), 0];
      seat.page = await move(subject, seat.player, seat.page, made++);
    };
  });
  return perSecond(seconds, workers);
}

/** Accepted words as script sends them, at worst: one to a request. */
export function wordsPerSecond(site: Site, seconds: number): Promise<number> {
  const workers = Array.from({ length: CONNECTIONS }, () => {
    let [player, made] = [newPlayer(site), 0];
    return async (): Promise<void> => {
      if (made === MOVES_A_PLAYER) [player, made] = [newPlayer(site), 0];
      const body = new FormData();
      body.set('espera', `${DAY} ${WORDS[made++]}`);
      const receipt = await (await player.request('/api/soletra/palavras', { method: 'POST', body })).text();
      if (!receipt.includes(':"found"')) throw new Error(`A word got ${receipt}.`);
    };
  });
  return perSecond(seconds, workers);
}

export const residentBytes = ({ pid }: Site): number =>
  1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));

/** The heaviest page of a long game: one word to go, or every seat taken. */
export async function lateHtmlBytes(subject: Subject, site: Site): Promise<number> {
  if (!subject.button) return gzipSync((await playerAfter(subject, site, 0)).page.html).length;
  const player = newPlayer(site);
  const game = cardGamesOf({ features: FEATURES }).find(({ id }) => subject.path === `/${id}`);
  if (game) {
    const { most, bots } = game.seatLimits;
    const kinds = Array.from({ length: bots ? most - 1 : 0 }, (_, n) => [`tipo${n + 2}`, 'forte']);
    const seats = { jogadores: String(most), ...Object.fromEntries(kinds) };
    await player.press(await player.open(`${subject.path}/jogadores`), 'Começar', seats);
  }
  let page = await player.open(subject.path);
  let heaviest = 0;
  for (let made = 0; made < MOVES_A_PLAYER; made++) {
    page = await move(subject, player, page, made);
    heaviest = Math.max(heaviest, gzipSync(page.html).length);
  }
  return heaviest;
}
