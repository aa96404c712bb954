// What the coach remembers of a seat's decisions in training mode.
import type { Card } from '../../cards/card';
import type { Variant } from '../rules/rules';
import type { Mark, Notebook, Verdict } from '../rules/state';
import { type Spot, spotKey } from './spot';

export const MISTAKES_KEPT = 12;

export const NO_MARK: Mark = { tries: 0, right: 0 };

export const EMPTY_NOTEBOOK: Notebook = { mistakes: [], marks: { classica: {}, cassino: {} } };

export const addMarks = (a: Mark = NO_MARK, b: Mark = NO_MARK): Mark => ({
  tries: a.tries + b.tries,
  right: a.right + b.right,
});

/** `spot` is null for insurance, which the chart leaves out. */
export type Decision = { variant: Variant; hand: Card[]; up: Card; spot: Spot | null };

export function noted(
  { mistakes, marks }: Notebook,
  { variant, hand, up, spot }: Decision,
  verdict: Verdict,
): Notebook {
  const { chosen, best, chart } = verdict;
  const own = { ...marks[variant] };
  // A move that follows the chart counts as known, even when the cards left in the shoe made another move better.
  const right = Number(chosen === best || chosen === chart);
  if (spot) own[spotKey(spot)] = addMarks(own[spotKey(spot)], { tries: 1, right });
  return {
    mistakes: chosen === best ? mistakes : [{ hand, up, verdict }, ...mistakes].slice(0, MISTAKES_KEPT),
    marks: { ...marks, [variant]: own },
  };
}

/** Counts both variants. */
export function missesAt({ marks }: Notebook, key: string): number {
  const { tries, right } = addMarks(marks.classica[key], marks.cassino[key]);
  return tries - right;
}
