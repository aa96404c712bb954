// From a request to the store, for every Soletra move: the words that were waiting first, and then its own.
import 'server-only';
import { z } from 'zod';
import { readForm, typedText } from '@/app/_site/server/action';
import { today } from '@/app/_site/server/clock';
import { asPlayer, hasCookie } from '@/app/_site/server/session';
import { addDays, type Day, dayAt } from '@/lib/calendar/day';
import { markPlayed } from '@/lib/soletra/custom/record';
import { type Play, playSittings } from '@/lib/soletra/play';
import type { Game } from '@/lib/soletra/rules/game';
import type { Verdict } from '@/lib/soletra/rules/guess';
import type { Source } from '@/lib/soletra/words/source';
import { MAX_TYPED_LENGTH } from '../_board/draft';
import { fromLine, LINES_A_REQUEST, WAITING_FIELD } from '../_outbox/line';
import { findPuzzle } from './paths';

const PUZZLES_A_REQUEST = 10;
const LONGEST_LINE = 120;

/** How late a word may arrive and still count for the day on which it was typed. */
const GRACE_DAYS = 2;

const waitingForm = z.object({ [WAITING_FIELD]: typedText(LINES_A_REQUEST * LONGEST_LINE) });

function dayTyped(at: number, { day }: Source): Day {
  const claimed = at > 0 && at < Date.now() ? dayAt(at) : today();
  return claimed >= addDays(today(), -GRACE_DAYS) && claimed >= (day ?? '') ? claimed : today();
}

function playOf(line: string, source: Source): Play {
  const { word, at, owner } = fromLine(line);
  return {
    move: { type: 'guess', typed: word.slice(0, MAX_TYPED_LENGTH), today: dayTyped(at, source) },
    owner: Number.isNaN(at) ? null : owner,
  };
}

export type Played = {
  owner: string;
  games: Map<string, Game>;
  /** The puzzles that were played or read. */
  sources: Source[];
  /** By waiting line. */
  verdicts: Record<string, Verdict | null>;
  /** Of the request's own move. */
  verdict: Verdict | null;
};

/** With no `own.play`, the puzzle is only read. */
export async function playRequest(form: FormData, own?: { source: Source; play?: Play }): Promise<Played> {
  // A word for tomorrow comes from a clock that has stepped back, and can wait.
  const lines = readForm(form, waitingForm)
    [WAITING_FIELD].split(/\r?\n/)
    .filter((line) => line && fromLine(line).puzzleId !== addDays(today(), 1))
    .slice(0, LINES_A_REQUEST);
  const ids = [...new Set([own?.source.id ?? [], lines.map((line) => fromLine(line).puzzleId)].flat())].slice(
    0,
    PUZZLES_A_REQUEST,
  );
  const linesOf = (id: string): string[] => lines.filter((line) => fromLine(line).puzzleId === id);
  const played: Played = {
    owner: '',
    games: new Map(),
    sources: [],
    verdicts: Object.fromEntries(ids.flatMap(linesOf).map((line) => [line, null])),
    verdict: null,
  };
  const hasNewcomersWord = own?.play || lines.some((line) => !fromLine(line).owner);
  if (!hasNewcomersWord && !(await hasCookie())) return played;

  const sources = await Promise.all(ids.map((id) => (id === own?.source.id ? own.source : findPuzzle(id))));
  const sittings = sources
    .filter((source) => source !== null)
    .map((source) => ({
      source,
      plays: [
        ...linesOf(source.id).map((line) => playOf(line, source)),
        ...(source === own?.source && own.play ? [own.play] : []),
      ],
    }));
  const { owner, puzzles } = await asPlayer(form, async (player) => {
    for (const { source, plays } of sittings)
      if (source.day === null && plays.length > 0) await markPlayed(player.store, source.id, today());
    return playSittings(player, sittings);
  });
  for (const [id, { game, verdicts }] of puzzles) {
    played.games.set(id, game);
    for (const [at, line] of linesOf(id).entries()) played.verdicts[line] = verdicts[at] ?? null;
    if (id === own?.source.id && own.play) played.verdict = verdicts.at(-1) ?? null;
  }
  return { ...played, owner, sources: sittings.map(({ source }) => source) };
}
