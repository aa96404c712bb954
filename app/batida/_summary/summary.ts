import type { Scene } from '@/app/_cards/card-face';
import { sharedRow } from '@/app/_cards/shared-row';
import {
  countIfAny,
  lineWithText,
  type Message,
  messageLine,
  PICTURE_LENGTH,
} from '@/app/_site/share/message';
import type { ResultKind, Summary } from '@/app/_site/share/summary';
import { count } from '@/app/_site/text/format';
import type { View } from '@/lib/batida/rules/view';
import type { SharedResult } from '@/lib/share/result';

const BITS = { players: 4, position: 4, lives: 2, rounds: 10 };

type Result = SharedResult<keyof typeof BITS>;

export const THIRTY_ONE_IN_HEARTS = [13, 25, 24];

const placeText = ({ position }: Result): string =>
  position === 0 ? 'Melhor da mesa' : `${position}º lugar`;

/** A square for each of the latest rounds, red where it cost a life. `winners` names the leaders of a shared phone. */
export function batidaMessage(result: Result, losses: number[], winners: string): Message {
  const { players, position, lives, rounds } = result;
  const squares = Array.from({ length: Math.min(rounds, PICTURE_LENGTH) }, (_, back) =>
    losses.includes(rounds - back) ? '🟥' : '🟩',
  );
  return [
    messageLine('Batida', count(players, 'jogador', 'jogadores')),
    squares.reverse().join(''),
    messageLine(
      lineWithText(position <= 1 ? '🏆 ' : '', position === 0 ? winners : placeText(result)),
      countIfAny(lives, 'vida'),
    ),
  ];
}

export function batidaShare(scene: Scene<View>): { result: Result; message: Message } | null {
  const shared = sharedRow(scene, scene.view.me);
  const seat = scene.view.seats.find(({ id }) => id === shared?.row.seat);
  if (!shared || !seat) return null;
  const result = {
    players: scene.standings.length,
    position: shared.position,
    lives: seat.lives,
    rounds: shared.row.rounds,
  };
  return { result, message: batidaMessage(result, seat.losses, shared.winners) };
}

function batidaSummary(result: Result): Summary {
  const { players, lives, rounds } = result;
  return {
    game: 'Batida',
    accent: 'wine',
    occasion: `Partida com ${players} jogadores`,
    headline: lives > 0 ? `Terminou com ${count(lives, 'vida')}` : 'Fica para a revanche',
    figure: placeText(result),
    details: [count(rounds, 'rodada')],
    picture: { cards: THIRTY_ONE_IN_HEARTS },
    play: { href: '/batida', label: 'Jogar Batida' },
  };
}

export const BATIDA_RESULT: ResultKind<keyof Result> = { letter: 'k', bits: BITS, summarise: batidaSummary };
