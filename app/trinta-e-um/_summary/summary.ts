import type { Scene } from '@/app/_cards/card-face';
import { type ResultKind, type Summary, scoreBar } from '@/app/_site/share/summary';
import { count } from '@/app/_site/text/format';
import type { SharedResult } from '@/lib/share/result';
import { POINTS_FOR_A_WIN } from '@/lib/trinta-e-um/rules/rules';
import type { View } from '@/lib/trinta-e-um/rules/view';

const NUMBERS = ['players', 'rounds', 'points', 'position'] as const;

type Result = SharedResult<(typeof NUMBERS)[number]>;

export const PERFECT_HAND = [0, 35, 25];

/** Null for someone who did not play. A shared phone has no seat of its own, so it reports the winner's, with position 0. */
export function trintaResult({ view, standings, venue: { friends } }: Scene<View>): Result | null {
  const own = standings.find(({ seat }) => seat === (friends ? friends.ownSeat : view.me));
  const row = friends ? own : (own ?? standings[0]);
  if (!row) return null;
  return { players: standings.length, rounds: row.rounds, points: row.score, position: own?.position ?? 0 };
}

function trintaSummary({ players, rounds, points, position }: Result): Summary {
  const wins = points / POINTS_FOR_A_WIN;
  return {
    game: 'Trinta e Um',
    accent: 'wine',
    occasion: `Partida com ${players} jogadores`,
    headline: position === 0 ? 'Melhor da mesa' : wins > 0 ? `${position}º lugar` : 'Fica para a próxima',
    figure: count(points, 'ponto'),
    details: [`${count(wins, 'vitória')} em ${count(rounds, 'rodada')}`],
    emoji: `${scoreBar('🟥', wins / rounds)}${position <= 1 ? '🏆' : '🃏'}`,
    picture: { cards: PERFECT_HAND },
    play: { href: '/trinta-e-um', label: 'Jogar Trinta e Um' },
  };
}

export const TRINTA_RESULT: ResultKind<keyof Result> = {
  tag: 'trinta',
  names: NUMBERS,
  summarise: trintaSummary,
};
