import type { ReactNode } from 'react';
import type { GameFace } from '@/app/_site/face';
import type { Tool } from '@/app/_site/frame/shell';
import { type Query, textFor } from '@/app/_site/text/url';
import type { CardGame } from '@/lib/cards/card-game';
import type { MatchView } from '@/lib/cards/match';
import type { Passing } from '@/lib/cards/phone';
import type { SeatId, Seating } from '@/lib/cards/seating';
import type { Venue } from './venue';

/** All that a screen is drawn from. */
export type Scene<View = unknown> = MatchView<View> & { venue: Venue; passing: Passing };

type Show<View> = { show(scene: Scene<View>): ReactNode | Promise<ReactNode> }['show'];

/** An option that people choose before a match. `name` and `values` are those of its field in `optionFields`. */
export type Choice = {
  name: string;
  label: string;
  values: [value: string, label: string][];
  /** Set if it makes sense in only one venue. */
  only?: 'phone' | 'table';
};

/** All that shared pages know of a card game. */
export type CardFace<State = unknown, Move = unknown, View = unknown, Options = unknown> = GameFace & {
  game: CardGame<State, Move, View, Options>;
  /** What a seat's `stack` counts, in the singular. */
  stackUnit: string;
  /** Who plays a match that starts in one tap, by the name of its button. `Jogar` is `jogar`. */
  quickSeats?: Record<string, Seating[]>;
  /** The links in the top bar, around one phone. */
  tools: Tool[];
  subtitle(scene: Scene<View>): string;

  readMove(form: FormData): Move | undefined;
  /** Typed values to put back in the form if the move is refused. */
  readDraft?(form: FormData): Query;
  readOptions(form: FormData): Options;
  /** The fields from which `readOptions` reads these back. */
  optionFields(options: Options): Query;
  optionsTitle?(options: Options): string;
  choices: Choice[];
  /** At a table, tells someone who was skipped what became of their turn. It follows "Pularam a sua vez." */
  skipText?(view: View, seat: SeatId): string | null;

  screens: {
    /** The screen before a first game on the phone. A game with `soloSeats` needs none. */
    welcome?(venue: Venue): ReactNode;
    felt: Show<View>;
    /** The screen once the match is over. It is a `FinalScreen`. */
    final: Show<View>;
    /** Side screens, keyed by the value of `?ver=`. */
    sides: Record<string, { show: Show<View>; outlastsMatch?: true }>;
  };
};

export const isCardFace = (face: GameFace): face is CardFace => 'screens' in face;

export type Screen = { content: ReactNode; layout: 'play' | 'read' };

export async function screenOf<View>(
  { screens }: Pick<CardFace<unknown, unknown, View>, 'screens'>,
  scene: Scene<View>,
): Promise<Screen> {
  // Whoever drew the match's last card sees it before the result.
  const hasEnded = scene.isOver && scene.passing !== 'drawn';
  const side = textFor(screens.sides, scene.venue.query.ver);
  if (side && (!hasEnded || side.outlastsMatch)) return { content: await side.show(scene), layout: 'read' };
  return hasEnded
    ? { content: await screens.final(scene), layout: 'read' }
    : { content: await screens.felt(scene), layout: 'play' };
}

/** Around one phone, the refusal of a form that was rendered before the latest move. */
export const MOVED_ON = 'moved-on';

export const TURN_REFUSALS = {
  [MOVED_ON]: 'O jogo já tinha avançado.',
  'not-your-turn': 'Agora não é a sua vez.',
  'not-allowed': 'Essa jogada não vale agora.',
  'round-under-way': 'Espere a rodada terminar.',
};

export const tooFewText = (fewest: number): string => `É preciso ter pelo menos ${fewest} jogadores.`;
