// Drills: a hand that was missed, here or anywhere else, returns until it has been answered well enough.
import { cardValue } from '../../cards/card';
import { shuffled } from '../../cards/shuffle';
import type { HandMove } from '../rules/rules';
import type { Mark, Mistake, Notebook } from '../rules/state';
import { addMarks, missesAt, NO_MARK } from './notebook';
import {
  type Answered,
  answer,
  isRight,
  isWorthAsking,
  type Question,
  questionAt,
  SPOTS,
  spotNamed,
} from './question';
import { type HandKind, type Spot, spotKey, spotOf } from './spot';

/** Right answers in a row after which a missed hand is learnt. */
export const RIGHTS_TO_LEARN = 3;

/** How many other hands are asked before a missed one returns, indexed by the right answers still needed. */
const GAPS = [0, 6, 4, 2];

export type Study = Mark & {
  /** Right answers still needed. */
  owed: number;
  /** The hand is asked again when the player's count of answers reaches this. */
  due: number;
  /** How many misses at the felt are already counted in `owed`. */
  feltMisses: number;
};

export type Practice = {
  /** Goes up with every answer. Forms carry it, so a double tap answers once. */
  answered: number;
  /** Right answers in a row. */
  run: number;
  studies: Record<string, Study>;
  last: { spot: string; chosen: HandMove; wasOwed: boolean } | null;
};

export const NO_PRACTICE: Practice = { answered: 0, run: 0, studies: {}, last: null };

const UNSTUDIED: Study = { ...NO_MARK, owed: 0, due: 0, feltMisses: 0 };

/**
 * A new miss at the felt makes the hand due at once. The felt's count can also fall, when another person takes
 * the first seat.
 */
export function studyOf({ studies }: Practice, felt: Notebook, spot: Spot): Study {
  const study = studies[spotKey(spot)] ?? UNSTUDIED;
  const feltMisses = missesAt(felt, spotKey(spot));
  return feltMisses > 0 && feltMisses !== study.feltMisses
    ? { ...study, owed: RIGHTS_TO_LEARN, due: 0, feltMisses }
    : { ...study, feltMisses };
}

const spotsOfKind = (kind: HandKind | null): Spot[] => SPOTS.filter((spot) => !kind || spot.kind === kind);

export const owedSpots = (practice: Practice, felt: Notebook, kind: HandKind | null = null): Spot[] =>
  spotsOfKind(kind).filter((spot) => studyOf(practice, felt, spot).owed > 0);

const seedOf = (answered: number): string => `drill:${answered}`;

/**
 * The cells in which these decisions were missed, each once. It leaves out what a drill cannot ask: insurance, a total
 * that two cards do not reach, and a move that followed the chart.
 */
export function missedSpots(decisions: Mistake[]): Spot[] {
  const keys = decisions
    .filter(({ verdict: { chosen, best, chart } }) => chosen !== best && chosen !== chart)
    .filter(({ verdict }) => verdict.best !== 'insure' && verdict.best !== 'decline')
    .map(({ hand, up }) => {
      const values = hand.map(cardValue);
      return spotKey(spotOf(values, cardValue(up), values.length === 2 && values[0] === values[1]));
    });
  return [...new Set(keys)].flatMap((key) => spotNamed(key) ?? []);
}

/** The cards that the drill deals next, if it asks about this cell. */
export const drillQuestion = ({ answered }: Practice, spot: Spot): Question =>
  questionAt(spot, seedOf(answered));

/** The missed hand that is longest due, or else one of those asked least. */
export function nextQuestion(practice: Practice, felt: Notebook, kind: HandKind | null): Question {
  const seed = seedOf(practice.answered);
  const all = shuffled(spotsOfKind(kind), seed).map((spot) => ({ spot, ...studyOf(practice, felt, spot) }));
  const [missed] = all.filter(({ owed }) => owed > 0).sort((a, b) => a.due - b.due);
  const [fresh] = all
    .filter(({ owed, spot }) => owed === 0 && isWorthAsking(spot))
    .sort((a, b) => a.tries - b.tries);
  const next = missed && missed.due <= practice.answered ? missed : (fresh ?? missed);
  if (!next) throw new RangeError('no hand to drill');
  return drillQuestion(practice, next.spot);
}

/** Records an answer. If the hand is still owed, it returns after the number of other hands that `gaps` gives. */
function studied(practice: Practice, felt: Notebook, given: Answered, gaps: number[]): Practice {
  const before = studyOf(practice, felt, given.spot);
  const owed = isRight(given) ? Math.max(0, before.owed - 1) : RIGHTS_TO_LEARN;
  const study: Study = {
    ...before,
    ...addMarks(before, { tries: 1, right: Number(isRight(given)) }),
    owed,
    due: practice.answered + (gaps[owed] ?? 0),
  };
  return { ...practice, studies: { ...practice.studies, [spotKey(given.spot)]: study } };
}

/** A hand missed in the challenge is due at once, as one missed at the felt is. */
export const studiedInChallenge = (practice: Practice, felt: Notebook, given: Answered): Practice => ({
  ...studied(practice, felt, given, []),
  last: null,
});

/** Null for a move that the hand does not allow. */
export function answerDrill(
  practice: Practice,
  felt: Notebook,
  spot: Spot,
  chosen: HandMove,
): Practice | null {
  const given = answer(drillQuestion(practice, spot), chosen);
  return (
    given && {
      ...studied({ ...practice, answered: practice.answered + 1 }, felt, given, GAPS),
      run: isRight(given) ? practice.run + 1 : 0,
      last: { spot: spotKey(spot), chosen, wasOwed: studyOf(practice, felt, spot).owed > 0 },
    }
  );
}

export function lastAnswer({ last, answered }: Practice): Answered | null {
  const spot = last && spotNamed(last.spot);
  return last && spot ? answer(questionAt(spot, seedOf(answered - 1)), last.chosen) : null;
}

/** Adds one game's misses to the practice, and from then on counts misses from the game that replaces it. */
export function carriedOver(practice: Practice, from: Notebook, to: Notebook): Practice {
  const studies = { ...practice.studies };
  for (const spot of SPOTS) {
    const key = spotKey(spot);
    const study = { ...studyOf(practice, from, spot), feltMisses: missesAt(to, key) };
    if (key in studies || study.owed > 0 || study.feltMisses > 0) studies[key] = study;
  }
  return { ...practice, studies };
}

/** Marks are added together, and a hand that is owed on either device stays owed. Open pages on both become stale. */
export function mergePractice(a: Practice, b: Practice): Practice {
  const studies = { ...a.studies };
  for (const [key, theirs] of Object.entries(b.studies)) {
    const ours = studies[key] ?? UNSTUDIED;
    studies[key] = {
      ...addMarks(ours, theirs),
      owed: Math.max(ours.owed, theirs.owed),
      due: 0,
      feltMisses: Math.max(ours.feltMisses, theirs.feltMisses),
    };
  }
  return { answered: a.answered + b.answered + 1, run: Math.max(a.run, b.run), studies, last: null };
}
