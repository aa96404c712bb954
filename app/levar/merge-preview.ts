// What a merge would settle, to be shown before it happens.

import type { Day } from '@/lib/calendar/day';
import type { CardGame } from '@/lib/cards/card-game';
import { longerGame, phoneGameField } from '@/lib/cards/feature';
import { CARD_GAMES } from '@/lib/cards/list';
import type { PhoneGame } from '@/lib/cards/phone';
import { OPEN_TABLES } from '@/lib/cards/table/feature';
import type { Side } from '@/lib/player/feature';
import { recentIn } from '@/lib/player/recent';
import { progressField, puzzleIdsIn } from '@/lib/soletra/fields';
import type { Fields } from '@/lib/store/store';

export type GameChoice = { game: CardGame; sides: Record<Side, PhoneGame>; longer: Side };

export type MergePreview = {
  /** The card games that both players have under way. */
  choices: GameChoice[];
  /** The puzzles that one has ended and the other could still play. */
  ending: string[];
  sharesTable: boolean;
};

export function previewMerge(kept: Fields, joining: Fields, today: Day): MergePreview {
  const choices = CARD_GAMES.flatMap((game) => {
    const [ours, theirs] = [kept, joining].map(phoneGameField(game).in);
    return ours && theirs
      ? { game, sides: { kept: ours, joining: theirs }, longer: longerGame(game, ours, theirs) }
      : [];
  });
  const ending = puzzleIdsIn({ ...kept, ...joining }).filter((id) => {
    if (id !== today && !(progressField(id).name in kept && progressField(id).name in joining)) return false;
    const [ours, theirs] = [kept, joining].map(progressField(id).in);
    return Boolean(ours?.ended) !== Boolean(theirs?.ended);
  });
  const tables = new Set(recentIn(kept, OPEN_TABLES).map(({ id }) => id));
  return { choices, ending, sharesTable: recentIn(joining, OPEN_TABLES).some(({ id }) => tables.has(id)) };
}
