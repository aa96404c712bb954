// Plays a request's Soletra moves: its waiting words first, and then its own move.
import 'server-only';
import { z } from 'zod';
import { readForm, typedText } from '@/app/_site/server/action';
import { today } from '@/app/_site/server/clock';
import { asPlayer, hasCookie } from '@/app/_site/server/session';
import { markPlayed } from '@/lib/soletra/custom/record';
import { type Play, playSittings } from '@/lib/soletra/play';
import type { Game } from '@/lib/soletra/rules/game';
import type { Verdict } from '@/lib/soletra/rules/guess';
import { decodeWaiting, WAITING_FIELD, WORDS_A_REQUEST } from '@/lib/soletra/rules/waiting-word';
import { waitingByPuzzle, waitingPlay } from '@/lib/soletra/waiting';
import type { Source } from '@/lib/soletra/words/source';
import { findPuzzle } from './paths';

const LONGEST_WAITING_WORD = 120;

const waitingForm = z.object({ [WAITING_FIELD]: typedText(WORDS_A_REQUEST * LONGEST_WAITING_WORD) });

export type Played = {
  playerTag: string;
  games: Map<string, Game>;
  /** The puzzles that were played or read. */
  sources: Source[];
  /** By encoded waiting word. */
  verdicts: Record<string, Verdict | null>;
  /** The verdict of the request's own move. */
  verdict: Verdict | null;
};

/** With no `own.play`, the puzzle is only read. */
export async function playRequest(form: FormData, own?: { source: Source; play?: Play }): Promise<Played> {
  const clock = { today: today(), now: Date.now() };
  const waiting = waitingByPuzzle(readForm(form, waitingForm)[WAITING_FIELD], clock.today, own?.source.id);
  const ids = [...waiting.keys()];
  const waitingFor = (id: string): string[] => waiting.get(id) ?? [];
  const words = ids.flatMap(waitingFor);
  const played: Played = {
    playerTag: '',
    games: new Map(),
    sources: [],
    verdicts: Object.fromEntries(words.map((encoded) => [encoded, null])),
    verdict: null,
  };
  const hasNewcomersWord = own?.play || words.some((encoded) => !decodeWaiting(encoded).playerTag);
  if (!hasNewcomersWord && !(await hasCookie())) return played;

  const sources = await Promise.all(ids.map((id) => (id === own?.source.id ? own.source : findPuzzle(id))));
  const sittings = sources
    .filter((source) => source !== null)
    .map((source) => ({
      source,
      plays: [
        ...waitingFor(source.id).map((encoded) => waitingPlay(encoded, source.day, clock)),
        ...(source === own?.source && own.play ? [own.play] : []),
      ],
    }));
  const { playerTag, puzzles } = await asPlayer(form, async (player) => {
    for (const { source, plays } of sittings)
      if (source.day === null && plays.length > 0) await markPlayed(player.store, source.id, today());
    return playSittings(player, sittings);
  });
  for (const [id, { game, verdicts }] of puzzles) {
    played.games.set(id, game);
    for (const [at, encoded] of waitingFor(id).entries()) played.verdicts[encoded] = verdicts[at] ?? null;
    if (id === own?.source.id && own.play) played.verdict = verdicts.at(-1) ?? null;
  }
  return { ...played, playerTag, sources: sittings.map(({ source }) => source) };
}
