// What shared pages know of a feature. The list of faces is in `app/_faces.ts`.

import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { Day } from '@/lib/calendar/day';
import type { DailyGame } from '@/lib/games/daily-game';
import type { Target } from '@/lib/games/moderation';
import type { Player, PlayerView } from '@/lib/player/player';
import type { Fields, Store } from '@/lib/store/store';
import type { Accent, Tool } from './frame/shell';
import { requireOffered } from './server/page';
import { sectionMetadata } from './share/metadata';
import type { ResultKind, Summary } from './share/summary';
import type { SheetName } from './styles/inline-styles';
import { Styles } from './styles/styles';
import type { Query } from './text/url';

export type Face = {
  /** The id of its feature. */
  id: string;
  home: {
    /** The player's fields that its parts of the front page read. */
    fields(day: Day): string[];
    /** Shown above the games. */
    section?(own: PlayerView | null, day: Day): ReactNode | Promise<ReactNode>;
    /** Shown after the daily games, among the things to do today. */
    today?(own: PlayerView | null, day: Day): Promise<ReactNode>;
    /** The footer's links, by label. */
    links?: Record<string, string>;
  };
  /** Mounted on every page. */
  everyPage?: ReactNode;
  /** What its codes open, such as "turma", for the label of the form that takes a code. */
  codeNoun?: string;
  /** Its sentences for the privacy page, by heading. Sentences under the same heading are joined. */
  privacy?: Record<string, string>;
  /** What erasing does to it. `leaves` completes "você sai…". */
  erasure?: {
    leaves?: string;
    /** What else would be lost, shown before the form. */
    warning?(player: Player): Promise<ReactNode>;
    /** Fields of the erasure form, and what to do with them before the player is erased. */
    choice?: {
      show(player: Player): Promise<ReactNode>;
      apply(player: Player, form: FormData): Promise<void>;
    };
  };
  /** What to call a card's player who has just entered, and where to send them. */
  welcomeCard?(player: Player): Promise<{ name: string; path: string } | undefined>;
  /** Its notes and choices in the form that confirms a merge. A choice is named after its game's id. */
  beforeMerge?(kept: PlayerView, joining: PlayerView, today: Day): ReactNode | Promise<ReactNode>;
  /** The previews of its links that carry no score, by their name under `/previa`. */
  invitations?: Record<string, Omit<Summary, 'details' | 'play'>>;
  /** Its part of the owner's page: the end of the summary, and a tab. */
  panel?: { summary?(today: Day): ReactNode; tab?: PanelTab };
  /** How the owner's page heads something that it may take down. */
  targetHeading?(target: Target): { kind: string; title: string };
};

export type PanelTab = {
  label: string;
  /** The value of `?ver=` that opens it. */
  ver: string;
  /** The other parameters of its address, which are kept while the owner signs in again. */
  params: string[];
  show(store: Store, today: Day, query: Query): Promise<ReactNode>;
};

/** `streak` is 0 for a game that keeps none. */
export type HomeCardProps = { fields: Fields; day: Day; streak: number };

/** A game's route is `/id`. */
export type GameFace = Face & {
  title: string;
  description: string;
  accent: Accent;
  sheet: SheetName;
  HomeCard(props: HomeCardProps): ReactNode;
  /** While the game `id` is offered, this one has no card of its own: it is a choice on that game's card and first screen. */
  beside?: { id: string; HomeLink(props: HomeCardProps): ReactNode };
  results: ResultKind[];
  /** The preview of a link to the game. */
  poster: Pick<Summary, 'occasion' | 'figure' | 'picture'>;
  daily?: DailyFace;
};

/** The words and links with which a turma and the front page show a daily game. */
export type DailyFace<Result = unknown> = {
  game: DailyGame<Result>;
  /** As it stands after "o" in a sentence. */
  name: string;
  /** Where a day, or a set puzzle, is played. */
  path(dayOrPuzzle: string): string;
  /** A result in a few words: under a member's name if the game leads the turma, and otherwise in its column. */
  resultText(result: Result, day: Day): string;
  /** The caption of its column, when it does not lead. The default is its name. */
  caption?: string;
  /** Its own card on the front page, if the game can also be played at any time. */
  HomeCard?(props: HomeCardProps): ReactNode;
  /** For a game with a joint goal. `what` completes "Faltam 3 para a turma…". */
  goal?: { emoji: string; what: string; met: string };
  /** For a game with puzzles that can be set: where one is made. */
  newPuzzlePath?: string;
};

/** What a daily game's own pages show of the player's turmas, without importing them. */
export type Groups = {
  /** The player's fields that the parts below read. */
  fields: string[];
  tools(fields: Fields): Tool[];
  /** Where the player stands on a day in each of their turmas, if they have any. */
  standing(own: PlayerView | null, day: Day): Promise<ReactNode>;
  invitation: ReactNode;
  /** The fields that set a puzzle for the turmas that the player organises. They go inside the caller's form, and their buttons send a `depois` that begins with `turmas`. */
  handOut(own: PlayerView, puzzleId: string): Promise<ReactNode>;
  /** Takes a form with those fields, and redirects. */
  setPuzzle(form: FormData): Promise<void>;
};

/** The game on whose card `game` is offered: itself, unless it stands beside another of `games`. */
export const leadingGame = (game: GameFace, games: GameFace[]): GameFace =>
  games.find(({ id }) => id === game.beside?.id) ?? game;

export const faceMetadata = ({ id, title, description }: GameFace): (() => Promise<Metadata>) =>
  sectionMetadata(id, title, description);

export const faceLayout = ({ id, sheet }: GameFace) =>
  async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
    await requireOffered(id);
    return (
      <>
        <Styles sheet={sheet} />
        {children}
      </>
    );
  };
