import type { Words } from '@/lib/soletra/rules/guess';
import type { Clue, Notes } from '@/lib/soletra/rules/notes';
import { scoreOf } from '@/lib/soletra/rules/score';
import { type SealedPuzzle, sealedList } from '@/lib/soletra/rules/sealed';
import type { Failure, Gone } from '../_outbox/receipt';
import type { Notice } from './notices';

/** What the server knew when it drew the page. A copy kept for use offline has no player and no words. */
export type BoardPage = {
  id: string;
  /** The address of this puzzle's board, which still opens it after midnight. */
  home: string;
  sealed: SealedPuzzle;
  /** Where the hive's sealed dictionary is. */
  extrasAddress: string;
  playerTag: string;
  words: Words;
  notes: Notes;
  now: number;
  /** When this stops being today's puzzle, if it is. */
  dayEndsAt: number | null;
  isDaily: boolean;
  /** How many words a custom puzzle's author asks for. */
  goal?: number | null;
  /** Whether an author may have added words since the page was drawn. */
  isEditable: boolean;
  /** The score in a friend's link, which is marked on the rank bar. */
  friendScore?: number;
  /** What the address asked for. */
  initial: Pick<BoardState, 'order' | 'notice' | 'wanted' | 'isListing' | 'item'> & { draft: string };
};

/** Everything that is drawn, except the draft: a letter changes only the field, so it redraws nothing. */
export type BoardState = {
  /** The confirmed words, and on top of them those that still wait. */
  words: Words;
  notes: Notes;
  unsaved: number;
  failure?: Failure;
  gone?: Gone;
  /** Whether a new day has begun since the page was drawn. */
  isOutdated: boolean;
  /** Grows each time the server would draw a different page, such as the answers or an edited list. */
  refreshes: number;
  order: string;
  notice: Notice | null;
  /** Tells a notice from an identical one before it. */
  turn: number;
  /** The word for which a vote is offered. */
  wanted?: string;
  /** The refused word that the field still holds, or ''. */
  refused: string;
  isListing: boolean;
  /** The word selected in the list: its text if it is found, or else its index. */
  item: string;
  /** How the player's last request for a clue, a meaning, a vote or a screen is going. */
  request?: 'pending' | 'failed';
};

export function initialState({ words, notes, initial: { draft, ...initial } }: BoardPage): BoardState {
  const refused = initial.notice?.tone === 'refused' ? draft : '';
  return { ...initial, words, notes, refused, unsaved: 0, isOutdated: false, refreshes: 0, turn: 0 };
}

/** The clues of words that are still unfound. */
export function openClues({ sealed }: BoardPage, { words, notes }: BoardState): Clue[] {
  if (notes.clues.length === 0) return [];
  const list = sealedList(sealed, scoreOf(sealed, words).found);
  return notes.clues.filter(({ place }) => list[place]?.status === 'hidden');
}

/** The latest open clue, which the board shows. */
export const clueInHand = (page: BoardPage, state: BoardState): Clue | undefined =>
  openClues(page, state).slice(-1)[0];
