import { scoreBar } from '@/app/_share/score-bar';
import type { Summary } from '@/app/_share/summary';
import { count } from '@/app/_text/format';
import { POINTS_FOR_A_WIN } from '@/lib/games/trinta-e-um/rules';
import { leaders, type View } from '@/lib/games/trinta-e-um/view';
import type { ResultOf } from '@/lib/share/result';

export const PERFECT_HAND = [0, 35, 25];

/** A shared phone has no seat of its own, so it reports the winner's score, with place 0. */
export function trintaResult(view: View): ResultOf<'trinta'> {
  const own = view.seats.find(({ id }) => id === view.me);
  const points = (own ?? leaders(view)[0])?.points ?? 0;
  const place = own ? 1 + view.seats.filter((seat) => seat.points > points).length : 0;
  return { game: 'trinta', players: view.seats.length, rounds: view.round, points, place };
}

export function trintaSummary({ players, rounds, points, place }: ResultOf<'trinta'>): Summary {
  const wins = points / POINTS_FOR_A_WIN;
  return {
    game: 'Trinta e Um',
    accent: 'wine',
    occasion: `Partida com ${players} jogadores`,
    headline: place === 0 ? 'Melhor da mesa' : wins > 0 ? `${place}º lugar` : 'Fica para a próxima',
    figure: count(points, 'ponto'),
    details: [`${count(wins, 'vitória')} em ${count(rounds, 'rodada')}`],
    emoji: `${scoreBar('🟥', wins / rounds)}${place <= 1 ? '🏆' : '🃏'}`,
    picture: { cards: PERFECT_HAND },
    play: { href: '/trinta-e-um', label: 'Jogar Trinta e Um' },
  };
}
