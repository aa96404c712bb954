import { CARD_GAMES } from '../games/list';
import { type Changes, type Fields, StoreError, withChanges } from '../store/store';
import { ACCOUNT_FIELD } from './account';
import { COUNTED_ON } from './attendance';
import { CHALLENGES, PRACTICE } from './blackjack-fields';
import { mergedStudies } from './blackjack-studies';
import { OPEN_TABLES, phoneGameField } from './card-fields';
import type { PlayerField, Side } from './field';
import { AUTHORED, CUSTOM_PUZZLES, progressField, VOTES, yearField } from './soletra-fields';
import { CROWD_SEED, TURMAS } from './turma-results';

/** Every field that a player can own. Some come in families, named `family:id`. */
function fieldNamed(name: string): PlayerField {
  const id = name.slice(name.indexOf(':') + 1);
  const declared: PlayerField[] = [
    progressField(id),
    yearField(Number(id)),
    CUSTOM_PUZZLES,
    AUTHORED,
    OPEN_TABLES,
    TURMAS,
    CROWD_SEED,
    PRACTICE,
    CHALLENGES,
    COUNTED_ON,
    VOTES,
    ...CARD_GAMES.map(phoneGameField),
  ];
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
  let merged = withChanges(kept, changes);
  for (const { field, ours, theirs } of pairs) {
    const following = field.afterMerge?.(merged, ours, theirs) ?? {};
    Object.assign(changes, following);
    merged = withChanges(merged, following);
  }
  return { ...changes, ...mergedStudies(kept, joining, merged) };
}
