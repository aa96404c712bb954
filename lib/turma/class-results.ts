// How a turma did at a puzzle that was set for it.
import type { Progress } from '../games/soletra/game';
import { type Answer, toAnswer } from '../games/soletra/puzzle';
import { pointsOf } from '../games/soletra/score';
import { placed } from '../places';
import type { Named } from './standings';

/** `outOf` counts the words that the member found before they left the list, as their own page does. */
export type ClassRow = Named & {
  place: number;
  points: number;
  words: number;
  outOf: number;
  clues: number;
  gaveUp: boolean;
};

export type ClassResults = {
  rows: ClassRow[];
  absent: Named[];
  /** The words that somebody who played lacks, the most missed first. */
  missed: { answer: Answer; by: Named[] }[];
};

export function classResults(answers: Answer[], members: (Named & { progress?: Progress })[]): ClassResults {
  const played = members.flatMap(({ id, name, progress }) => {
    if (!progress) return [];
    const found = progress.found.map((text) => toAnswer(progress.letters, text));
    const keys = new Set(found.map(({ key }) => key));
    const lacking = answers.filter(({ key }) => !keys.has(key)).length;
    const row = {
      id,
      name,
      points: pointsOf(found),
      words: found.length,
      outOf: found.length + lacking,
      clues: progress.clues.length,
      gaveUp: progress.ended && lacking > 0,
    };
    return { row, keys };
  });
  const missedBy = ({ key }: Answer): Named[] =>
    played.flatMap(({ row: { id, name }, keys }) => (keys.has(key) ? [] : { id, name }));
  return {
    rows: placed(
      played.map(({ row }) => row),
      ({ points }) => points,
    ),
    absent: members.flatMap(({ id, name, progress }) => (progress ? [] : { id, name })),
    missed: answers
      .map((answer) => ({ answer, by: missedBy(answer) }))
      .filter(({ by }) => by.length > 0)
      .sort((a, b) => b.by.length - a.by.length),
  };
}
