import { isDay } from '../calendar/day';
import { CARD_GAMES } from '../games/list';
import { type Changes, type Fields, StoreError, withChanges } from '../store/store';
import { ACCOUNT_FIELD } from './account';
import { COUNTED_ON } from './attendance';
import { CHALLENGES, PRACTICE } from './blackjack-fields';
import { mergedStudies } from './blackjack-studies';
import { OPEN_TABLES, phoneGameField } from './card-fields';
import type { PlayerField, Side } from './field';
import {
  AUTHORED,
  CUSTOM_PUZZLES,
  countExtras,
  EXTRAS_TALLY,
  progressField,
  puzzleIdsIn,
  VOTES,
  yearField,
} from './soletra-fields';
import { CROWD_SEED, TURMAS } from './turma-results';

const FIELDS: PlayerField[] = [
  CUSTOM_PUZZLES,
  AUTHORED,
  EXTRAS_TALLY,
  OPEN_TABLES,
  TURMAS,
  CROWD_SEED,
  PRACTICE,
  CHALLENGES,
  COUNTED_ON,
  VOTES,
  ...CARD_GAMES.map(phoneGameField),
];

/** Every field that a player can own. Some come in families, named `family:id`. */
function fieldNamed(name: string): PlayerField {
  const id = name.slice(name.indexOf(':') + 1);
  const declared = [progressField(id), yearField(Number(id)), ...FIELDS] as PlayerField[];
  const field = declared.find((candidate) => candidate.name === name);
  // Dropping one side would lose it for good.
  if (!field) throw new StoreError('newer', 'a player has a field that this build cannot merge');
  return field;
}

/** By field name. */
export type Picks = Record<string, Side>;

/** The changes that give `kept` all that the other player owns. */
export function mergedFields(
  kept: Fields,
  { [ACCOUNT_FIELD]: _, ...joining }: Fields,
  picks: Picks = {},
): Changes {
  const shared = Object.keys(joining).flatMap((name) => (name in kept ? fieldNamed(name) : []));
  const pairs = shared.map((field) => ({ field, ours: field.in(kept), theirs: field.in(joining) }));
  const changes: Changes = { ...joining };
  for (const { field, ours, theirs } of pairs)
    Object.assign(changes, field.set(field.merge(ours, theirs, picks[field.name])));
  // Copying all the fields again after each day's would make the merge quadratic.
  const merged = withChanges(kept, changes);
  for (const { field, ours, theirs } of pairs) {
    for (const [name, text] of Object.entries(field.afterMerge?.(merged, ours, theirs) ?? {})) {
      changes[name] = text;
      if (text !== null) merged[name] = text;
    }
  }
  const tally = puzzleIdsIn(merged).some(isDay) ? EXTRAS_TALLY.set(countExtras(merged)) : {};
  return { ...changes, ...mergedStudies(kept, joining, merged), ...tally };
}
