import { dayAt } from '../calendar/day';
import type { ResultChange } from '../games/daily-game';
import { playDaily } from '../games/play';
import { type Identity, idsOf, type Player, updatePlayer } from '../player/player';
import { withRecent } from '../player/recent';
import { type Changes, type Fields, isCorruption, unlessCorrupt, withChanges } from '../store/store';
import { crowdEcho } from './crowd';
import { withholdsAnswers } from './custom/terms';
import { dailySoletra } from './daily-game';
import {
  CROWD_SEED,
  CUSTOM_PUZZLES,
  countExtras,
  EXTRAS_TALLY,
  extrasOn,
  progressField,
  tallyIn,
  withDaySummary,
  yearField,
} from './fields';
import { gameIn, historyFields, playerTagOf } from './progress';
import { type DayResult, dayResult } from './rules/day-result';
import { type Game, type Move, play, withClueDates } from './rules/game';
import type { Verdict } from './rules/guess';
import { yearOf } from './rules/history';
import { fold } from './rules/letters';
import { answersOf, spellingsOf } from './rules/puzzle';
import { realWord } from './words/extras';
import type { Source } from './words/source';

/** A daily puzzle updates its year's summary. A custom puzzle joins the player's list and affects no streak. */
function changesFor(fields: Fields, source: Source, game: Game): Changes {
  const { progress, answers } = game;
  const field = progressField(source.id);
  if (source.day !== null) {
    const seed = unlessCorrupt(() => CROWD_SEED.in(fields)) ?? Math.random();
    const { total, bestDay } = tallyIn(fields) ?? countExtras(fields);
    const extras = progress.extras.length;
    return {
      ...field.set(progress),
      ...withDaySummary(fields, source.day, game),
      ...CROWD_SEED.set(seed),
      ...EXTRAS_TALLY.set({
        total: total + extras - extrasOn(fields, source.day),
        bestDay: Math.max(bestDay, extras),
      }),
    };
  }
  // A player who found every word was shown no answers, so they can go on if the author adds words.
  const ended = progress.ended && progress.found.length < answers.length;
  return {
    ...field.set({ ...progress, ended }),
    ...withRecent(fields, CUSTOM_PUZZLES, { id: source.id }),
  };
}

/** Only waiting words have a `playerTag`. It is '' if typed before the player existed, and null if from format 1. */
export type Play = { move: Move; playerTag?: string | null };

export type Sitting = { source: Source; plays: Play[] };

/** A verdict is null for a word that is not this player's, as after an erasure. */
export type SittingOutcome = { game: Game; verdicts: (Verdict | null)[] };

const isOwn = ({ playerTag }: Play, identity: Identity): boolean =>
  playerTag === null
    ? !identity.wasForgotten
    : !playerTag || idsOf(identity).map(playerTagOf).includes(playerTag);

function resultChange({ day, puzzle }: Source, old: Game, game: Game): ResultChange<DayResult> | undefined {
  if (day === null) return undefined;
  const [before, after] = [dayResult(old, day, answersOf(puzzle)), dayResult(game, day, answersOf(puzzle))];
  return JSON.stringify(before) === JSON.stringify(after) ? undefined : { day, before, after };
}

function sit(
  fields: Fields,
  { source, plays }: Sitting,
  identity: Identity,
): SittingOutcome & { changes: Changes; result?: ResultChange<DayResult> } {
  const before = gameIn(fields, source);
  let game = before;
  const verdicts = plays.map((one): Verdict | null => {
    if (!isOwn(one, identity)) return null;
    // Giving up would end the player's game and show nothing in return.
    if (one.move.type === 'quit' && withholdsAnswers(source, dayAt(Date.now()))) return null;
    const result = play(game, one.move, realWord);
    if (!result.ok) return result.refusal;
    const isExtra = result.state.progress.extras !== game.progress.extras;
    game = result.state;
    if (!isExtra) return 'found';
    const [spelling = ''] = spellingsOf(game.progress.extras.at(-1) ?? '');
    return realWord(fold(spelling))?.verdict ?? 'extra';
  });
  if (game === before) return { game, verdicts, changes: {} };
  if (source.day === null) game = withClueDates(before, game, dayAt(Date.now()));
  return {
    game,
    verdicts,
    changes: changesFor(fields, source, game),
    result: resultChange(source, before, game),
  };
}

/** A puzzle with damaged progress is left out of `puzzles`. If the request's own move is on it, the request fails. */
export type SoletraOutcome = { playerTag: string; puzzles: Map<string, SittingOutcome> };

/**
 * Brings a record of format 1 or 2 up to date, which needs all of its fields. It gains the tally of extras, and
 * its list of puzzles loses the titles, which would otherwise outlive a deleted puzzle.
 */
const upgradePlayer = (player: Player): Promise<null> =>
  updatePlayer(player, 'all', (fields) => {
    const played = unlessCorrupt(() => CUSTOM_PUZZLES.in(fields));
    return {
      outcome: null,
      changes: { ...EXTRAS_TALLY.set(countExtras(fields)), ...(played && CUSTOM_PUZZLES.set(played)) },
    };
  });

/** Applies any number of moves, on any puzzles, in one write. Every Soletra move goes through here. */
export async function playSittings(player: Player, sittings: Sitting[]): Promise<SoletraOutcome> {
  const names = sittings.flatMap(({ source: { id, day } }) => [
    progressField(id).name,
    (day === null ? CUSTOM_PUZZLES : yearField(yearOf(day))).name,
  ]);
  const years = historyFields(dayAt(Date.now()));
  const outcome = await playDaily<DayResult, SoletraOutcome | null>(
    player,
    dailySoletra,
    [...names, ...years, CROWD_SEED.name, EXTRAS_TALLY.name],
    (fields, identity) => {
      if (!tallyIn(fields) && years.some((year) => year in fields)) return { outcome: null };
      const changes: Changes = {};
      const results: ResultChange<DayResult>[] = [];
      const puzzles = new Map<string, SittingOutcome>();
      for (const sitting of sittings) {
        try {
          const outcome = sit(withChanges(fields, changes), sitting, identity);
          Object.assign(changes, outcome.changes);
          if (outcome.result) results.push(outcome.result);
          puzzles.set(sitting.source.id, outcome);
        } catch (error) {
          if (!isCorruption(error) || sitting.plays.some(({ playerTag }) => playerTag === undefined))
            throw error;
        }
      }
      const isChanged = Object.keys(changes).length > 0;
      return {
        outcome: { playerTag: playerTagOf(identity.id), puzzles },
        changes: isChanged ? changes : undefined,
        echoes: results
          .filter(({ before, after }) => after.words > (before?.words ?? 0))
          .map(({ day, after }) => crowdEcho(CROWD_SEED.in(withChanges(fields, changes)) ?? 0, day, after)),
        results,
      };
    },
  );
  if (outcome) return outcome;
  await upgradePlayer(player);
  return playSittings(player, sittings);
}
