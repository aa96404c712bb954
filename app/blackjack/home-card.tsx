import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import { Form } from '@/app/_site/forms/form';
import { GameCard, unlessUnreadable } from '@/app/_site/frame/game-card';
import { blackjack } from '@/lib/blackjack/card-game';
import { repeatedBet, roundUnderWay } from '@/lib/blackjack/rules/game';
import { FIRST_BET, STARTING_CHIPS } from '@/lib/blackjack/rules/rules';
import { bestRun, NO_RUNS, winsIn } from '@/lib/blackjack/rules/run';
import type { State } from '@/lib/blackjack/rules/state';
import { phoneGameField } from '@/lib/cards/feature';
import type { PhoneGame } from '@/lib/cards/phone';
import type { Fields } from '@/lib/store/store';
import { winsText } from './_run/run-result';
import { ACE_AND_KING } from './_summary/summary';
import { dealFromHome } from './home-action';
import { chipsText } from './words';

const NEWCOMER = { chips: STARTING_CHIPS, lastBet: FIRST_BET, runs: NO_RUNS };

/** `stake` is what one tap bets, or 0 if the card can only open the felt. */
function offerOf(saved: PhoneGame<State> | undefined): { status: string; stake: number } {
  const state = saved?.state;
  if (state && state.seats.length > 1)
    return {
      status: `Partida de ${state.seats.length} pessoas${saved.isStopped ? ', encerrada' : ''}.`,
      stake: 0,
    };
  if (state && roundUnderWay(state)) return { status: 'Rodada em andamento.', stake: 0 };
  const seat = state?.seats[0] ?? NEWCOMER;
  const [stake, best] = [repeatedBet(seat), winsIn(bestRun(seat.runs))];
  const chips = stake > 0 ? `Você tem ${chipsText(seat.chips)}.` : 'Recomece com fichas novas.';
  return { status: best > 0 ? `${chips} Recorde: ${winsText(best)}.` : chips, stake };
}

export function BlackjackCard({ fields }: { fields: Fields }): ReactNode {
  const saved = unlessUnreadable(() => phoneGameField(blackjack).in(fields));
  const { status, stake } = saved === null ? { status: null, stake: 0 } : offerOf(saved);
  const deal = stake > 0 && (
    <Form action={dealFromHome} fields={{ jogada: String(saved?.decisions ?? 0), aposta: String(stake) }}>
      <button className="button primary" type="submit">{`Apostar ${stake}`}</button>
    </Form>
  );
  return (
    <GameCard
      href="/blackjack"
      accent="felt"
      title="Blackjack"
      about="Vinte e um: chegue perto, sem passar."
      status={status}
      call={deal ? 'Ver mesa' : saved?.isStopped ? 'Ver o resultado' : 'Continuar'}
      firstMove={deal}
      picture={<Cards cards={ACE_AND_KING} />}
    />
  );
}
