import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import { GameCard, unlessUnreadable } from '@/app/_site/frame/game-card';
import { phoneGameField } from '@/lib/cards/feature';
import { isOver } from '@/lib/cards/match';
import type { Fields } from '@/lib/store/store';
import { trintaEUm } from '@/lib/trinta-e-um/card-game';
import { PERFECT_HAND } from './_summary/summary';

export function TrintaEUmCard({ fields }: { fields: Fields }): ReactNode {
  const match = unlessUnreadable(() => phoneGameField(trintaEUm).in(fields));
  const round = match && !isOver({ game: trintaEUm, ...match }) ? match.state.round : null;
  const status = round ? `Partida na ${round}ª rodada.` : 'Com amigos ou robôs.';
  return (
    <GameCard
      href="/trinta-e-um"
      accent="wine"
      title="Trinta e Um"
      about="Três cartas, uma troca."
      status={match === null ? null : status}
      call={round ? 'Continuar' : 'Jogar'}
      picture={<Cards cards={PERFECT_HAND} />}
    />
  );
}
