import type { ReactNode } from 'react';
import { roundUnderWay } from '@/lib/games/blackjack/game';
import { STARTING_CHIPS } from '@/lib/games/blackjack/rules';
import { BLACKJACK } from '@/lib/player/blackjack';
import { savedIn } from '@/lib/player/phone-game';
import type { Fields } from '@/lib/store/store';
import { Cards } from '../_cards/cards';
import { ACE_AND_KING } from '../blackjack/_parts/summary';
import { chipsText } from '../blackjack/_parts/words';
import { GameCard, unlessUnreadable } from './game-card';

export function BlackjackCard({ fields }: { fields: Fields }): ReactNode {
  const state = unlessUnreadable(() => savedIn(fields, BLACKJACK)?.state);
  const chips = chipsText(state?.seats[0]?.chips ?? STARTING_CHIPS);
  return (
    <GameCard
      href="/blackjack"
      accent="felt"
      title="Blackjack"
      about="Chegue perto de 21."
      standing={
        state === null ? null : state && roundUnderWay(state) ? 'Rodada em andamento.' : `Você tem ${chips}.`
      }
      call={state ? 'Continuar' : 'Jogar'}
      picture={<Cards cards={ACE_AND_KING} />}
    />
  );
}
