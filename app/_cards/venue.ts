import type { ReactNode } from 'react';
import type { FormAction } from '@/app/_site/forms/resilient-form';
import { type Query, withQuery } from '@/app/_site/text/url';
import type { SeatId } from '@/lib/cards/seating';

/** What a table adds to a game's screens. */
export type Friends = {
  code: string;
  /** Null for a spectator. */
  me: { name: string; isHost: boolean; isSittingOut: boolean } | null;
  /** The seat whose results are this player's own, even if they have left it. */
  ownSeat: SeatId | null;
  isClosed: boolean;
  /** Whether the screen is of the match before the rematch, in which nothing can be played. */
  isLookingBack: boolean;
  /** A link to the match before the rematch, if there was one. */
  lastMatch(): ReactNode;
  /** Shown instead of the buttons while others decide. */
  waiting(isInGame: boolean): ReactNode;
  /** Wraps one of the game's buttons with the controls that refresh the page. */
  refresh(between?: ReactNode): ReactNode;
  /** The buttons shown once a match has ended. */
  afterwards(): ReactNode;
};

/** Where a card game is being played: on this phone alone, or at a table of friends. */
export type Venue = {
  /** The game's id. */
  game: string;
  /** The page's own address. Its only query is a game's options that came in a link. */
  path: string;
  query: Query;
  action: FormAction;
  /** The seat's decision counter, which every move's form carries. */
  decisions: number;
  /** Around one phone: the button that opens a table, with these options' fields or else the last match's. */
  invite?(options?: Query): ReactNode;
  /** Around one phone: the choice between this game and those that share its card on the front page. */
  relatedGames?: ReactNode;
  friends?: Friends;
};

/** Whether the player turned on automatic refreshes. Every form and link at the table carries it. */
export const keptQuery = ({ query }: Venue): Query => ({ auto: query.auto && '1' });

export const venueAddress = (venue: Venue, query: Query = {}): string =>
  withQuery(venue.path, { ...query, ...keptQuery(venue) });

export const moveFields = (venue: Venue): Query => ({
  jogada: String(venue.decisions),
  codigo: venue.friends?.code,
  ...keptQuery(venue),
});

export const isSpectator = ({ friends }: Venue): boolean => friends?.me === null;

/** A hint belongs to one decision, so an old address never computes or shows the next one's. */
export const hintAskedFor = ({ dica = '' }: Query): number | undefined =>
  /^\d+$/.test(dica) ? Number(dica) : undefined;

export const wantsHint = ({ query, decisions }: Venue): boolean => hintAskedFor(query) === decisions;
