import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import { GameCard, unlessUnreadable } from '@/app/_site/frame/game-card';
import { blackjack } from '@/lib/blackjack/card-game';
import { roundUnderWay } from '@/lib/blackjack/rules/game';
import { STARTING_CHIPS } from '@/lib/blackjack/rules/rules';
import { phoneGameField } from '@/lib/cards/feature';
import type { Fields } from '@/lib/store/store';
import { ACE_AND_KING } from './_summary/summary';
import { chipsText } from './words';

export function BlackjackCard({ fields }: { fields: Fields }): ReactNode {
  const state = unlessUnreadable(() => phoneGameField(blackjack).in(fields)?.state);
  const chips = chipsText(state?.seats[0]?.chips ?? STARTING_CHIPS);
  return (
    <GameCard
      href="/blackjack"
      accent="felt"
      title="Blackjack"
      about="Chegue perto de 21."
      status={
        state === null ? null : state && roundUnderWay(state) ? 'Rodada em andamento.' : `Você tem ${chips}.`
      }
      call={state ? 'Continuar' : 'Jogar'}
      picture={<Cards cards={ACE_AND_KING} />}
    />
  );
}
