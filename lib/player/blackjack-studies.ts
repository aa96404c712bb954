// What a player has to drill, which two fields settle together: their practice and their phone's game.
import { blackjack } from '../games/blackjack/card-game';
import { carriedOver, mergePractice, NO_PRACTICE, type Practice } from '../games/blackjack/drill';
import { EMPTY_NOTEBOOK } from '../games/blackjack/notebook';
import type { Notebook } from '../games/blackjack/state';
import { type Fields, unlessCorrupt } from '../store/store';
import { PRACTICE } from './blackjack-fields';
import { phoneGameField } from './card-fields';

const GAME = phoneGameField(blackjack);

export const STUDY_FIELDS = [PRACTICE.name, GAME.name];

/** Around one phone, the first seat is taken for its owner's. */
const feltIn = (fields: Fields): Notebook =>
  unlessCorrupt(() => GAME.in(fields))?.state.seats[0]?.notebook ?? EMPTY_NOTEBOOK;

export const studiesIn = (fields: Fields): { practice: Practice; felt: Notebook } => ({
  practice: PRACTICE.in(fields) ?? NO_PRACTICE,
  felt: feltIn(fields),
});

/** When a merge drops one of two games, its misses stay owed and its counts go with it. */
export function mergedStudies(kept: Fields, joining: Fields, merged: Fields): Fields {
  if (!(GAME.name in kept && GAME.name in joining)) return {};
  const felt = feltIn(merged);
  const carried = (side: Fields): Practice =>
    carriedOver(PRACTICE.in(side) ?? NO_PRACTICE, feltIn(side), felt);
  const practice = unlessCorrupt(() => mergePractice(carried(kept), carried(joining)));
  return practice && Object.keys(practice.studies).length > 0 ? PRACTICE.set(practice) : {};
}
