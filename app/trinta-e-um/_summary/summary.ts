import type { Scene } from '@/app/_cards/card-face';
import { sharedRow } from '@/app/_cards/shared-row';
import {
  countIfAny,
  lineWithText,
  type Message,
  messageLine,
  PICTURE_LENGTH,
  pictureLine,
} from '@/app/_site/share/message';
import type { ResultKind, Summary } from '@/app/_site/share/summary';
import { count } from '@/app/_site/text/format';
import type { Standing } from '@/lib/cards/standings';
import type { SharedResult } from '@/lib/share/result';
import { POINTS_FOR_A_WIN } from '@/lib/trinta-e-um/rules/rules';
import type { View } from '@/lib/trinta-e-um/rules/view';

const BITS = { players: 10, position: 10, points: 21, rounds: 20 };

type Result = SharedResult<keyof typeof BITS>;

export const PERFECT_HAND = [0, 35, 25];

function headlineOf({ points, position }: Result): string {
  if (position === 0) return 'Melhor da mesa';
  return points > 0 ? `${position}º lugar` : 'Fica para a próxima';
}

/** `won` has an entry for each of the latest rounds. `winners` names the leaders of a shared phone. */
export function trintaMessage(result: Result, won: boolean[], winners: string): Message {
  const { players, rounds, points, position } = result;
  const squares = won.slice(-PICTURE_LENGTH).map((hasWon) => (hasWon ? '🟩' : '⬜'));
  const trophy = position <= 1 ? '🏆 ' : '';
  return [
    messageLine('Trinta e Um', count(players, 'jogador', 'jogadores')),
    pictureLine(squares, points / POINTS_FOR_A_WIN, rounds),
    messageLine(
      lineWithText(trophy, position === 0 ? winners : headlineOf(result)),
      countIfAny(points, 'ponto'),
    ),
  ];
}

/**
 * Whether each of the seat's own rounds was won. The match does not record which rounds a seat missed, so the oldest
 * that it did not win are dropped. Every win is kept, but the order is exact only for someone who came late.
 */
function ownRounds({ winners }: View, { seat, rounds }: Standing): boolean[] {
  const won = winners.map((seats) => seats.includes(seat));
  while (won.length > rounds && won.includes(false)) won.splice(won.indexOf(false), 1);
  return won;
}

export function trintaShare(scene: Scene<View>): { result: Result; message: Message } | null {
  const { view, standings } = scene;
  const shared = sharedRow(scene, view.me);
  if (!shared) return null;
  const { row, position, winners } = shared;
  const result = { players: standings.length, rounds: row.rounds, points: row.score, position };
  return { result, message: trintaMessage(result, ownRounds(view, row), winners) };
}

function trintaSummary(result: Result): Summary {
  const { players, rounds, points } = result;
  const wins = points / POINTS_FOR_A_WIN;
  return {
    game: 'Trinta e Um',
    accent: 'wine',
    occasion: `Partida com ${players} jogadores`,
    headline: headlineOf(result),
    figure: count(points, 'ponto'),
    details: [`${wins > 0 ? `${count(wins, 'vitória')} em ` : ''}${count(rounds, 'rodada')}`],
    picture: { cards: PERFECT_HAND },
    play: { href: '/trinta-e-um', label: 'Jogar Trinta e Um' },
  };
}

export const TRINTA_RESULT: ResultKind<keyof Result> = {
  letter: 't',
  bits: BITS,
  long: { tag: 'trinta', names: ['players', 'rounds', 'points', 'position'] },
  summarise: trintaSummary,
};
