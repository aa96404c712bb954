// What the organiser of a turma sees of a puzzle that they set for it.

import type { Attempt, SetPuzzle } from '../games/daily-game';
import { playerKey } from '../player/account';
import type { PlayerView } from '../player/player';
import { withPositions } from '../positions';
import { type Store, unlessCorrupt } from '../store/store';
import type { Named } from './standings';
import type { Membership } from './view';

export type ClassRow = Named & Omit<Attempt, 'lacking' | 'ended'> & { position: number; gaveUp: boolean };

export type MissedWord = { word: string; by: Named[] };

export type ClassResults = {
  rows: ClassRow[];
  absent: Named[];
  /** The words that someone who played lacks, the most missed first. Null while they would spoil the organiser's own game. */
  missed: MissedWord[] | null;
};

/**
 * Reads the members' own records, in one round trip. Null for anyone but the organiser. `attemptField` names the
 * field that holds an attempt at this puzzle, and `own` must have been read with it.
 */
export async function seeClassResults(
  store: Store,
  { roster, me }: Pick<Membership, 'roster' | 'me'>,
  own: PlayerView,
  puzzle: SetPuzzle,
  attemptField: string,
): Promise<ClassResults | null> {
  if (me.id !== roster.organiser || !roster.puzzles.some(({ id }) => id === puzzle.id)) return null;
  const others = roster.members.filter(({ id, hasNoRow }) => id !== me.id && !hasNoRow);
  const reads = others.map(({ player }) => ({ key: playerKey(player), names: [attemptField] }));
  const records = reads.length > 0 ? await store.readMany(reads) : [];
  const members = others.map(({ id, name }, at) => ({
    who: { id, name },
    attempt: unlessCorrupt(() => puzzle.attemptIn(records[at]?.fields ?? {})),
  }));
  const played = members.flatMap(({ who, attempt }) => {
    if (!attempt) return [];
    const { lacking, ended, ...counts } = attempt;
    return {
      who,
      lacking: new Set(lacking),
      row: { ...who, ...counts, gaveUp: ended && lacking.length > 0 },
    };
  });
  const missed = puzzle.words
    .map((word) => ({ word, by: played.flatMap(({ who, lacking }) => (lacking.has(word) ? who : [])) }))
    .filter(({ by }) => by.length > 0)
    .sort((a, b) => b.by.length - a.by.length);
  return {
    rows: withPositions(
      played.map(({ row }) => row),
      ({ points }) => points,
      ({ clues }) => clues,
    ),
    absent: members.flatMap(({ who, attempt }) => (attempt ? [] : who)),
    missed: puzzle.isKnownTo(own) ? missed : null,
  };
}
