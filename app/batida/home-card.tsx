import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import { GameCard, GameLink, unlessUnreadable } from '@/app/_site/frame/game-card';
import { batida } from '@/lib/batida/card-game';
import { phoneGameField } from '@/lib/cards/feature';
import { isOver } from '@/lib/cards/match';
import type { Fields } from '@/lib/store/store';
import { THIRTY_ONE_IN_HEARTS } from './_summary/summary';

const ABOUT = 'Compre, descarte e bata.';

/** Undefined with no match under way, and null if the record cannot be read. */
const progressIn = (fields: Fields): string | undefined | null =>
  unlessUnreadable(() => {
    const saved = phoneGameField(batida).in(fields);
    return saved && !isOver({ game: batida, ...saved })
      ? `Partida na ${saved.state.deals}ª rodada.`
      : undefined;
  });

export const BatidaLink = ({ fields }: { fields: Fields }): ReactNode => (
  <GameLink href="/batida" title="Batida" about={(progressIn(fields) ?? ABOUT).toLowerCase()} />
);

/** Shown only on a site that hides the game beside which this one is offered. */
export function BatidaCard({ fields }: { fields: Fields }): ReactNode {
  const progress = progressIn(fields);
  return (
    <GameCard
      href="/batida"
      accent="wine"
      title="Batida"
      about={ABOUT}
      status={progress === undefined ? 'Com amigos ou robôs.' : progress}
      call={progress ? 'Continuar' : 'Jogar'}
      picture={<Cards cards={THIRTY_ONE_IN_HEARTS} />}
    />
  );
}
