import type { Metadata } from 'next';
import { loadPhoneGame } from '@/app/_cards/phone-page';
import { SeatFields } from '@/app/_cards/seats-form';
import { Form } from '@/app/_site/forms/form';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import { withQuery } from '@/app/_site/text/url';
import { blackjack } from '@/lib/blackjack/card-game';
import { MAX_SEATS, STARTING_CHIPS } from '@/lib/blackjack/rules/rules';
import { askedVariant } from '../_felt/variant-tabs';
import { chooseSeats } from '../actions';
import { chipsText } from '../words';

export const metadata: Metadata = { title: 'Blackjack neste celular' };

export default guardedPage(async ({ query }) => {
  const { decisions, match } = await loadPhoneGame(blackjack);
  const { seats = [], choices = [] } = match?.view ?? {};
  const seated = Object.fromEntries(seats.map(({ name }, index) => [`nome${index + 1}`, name]));
  const values = query.jogadores ? query : { ...seated, jogadores: String(Math.max(2, seats.length)) };
  const mesa = askedVariant.parse(query.mesa);
  const solo = seats.find(({ name, tally }) => name === '' && tally.rounds > 0);
  const isPlaying = choices.length > 0;
  return (
    <Shell title="Blackjack" subtitle="Vários neste celular" accent="felt">
      <div>
        <h2>Quem vai jogar?</h2>
        <p className="soft">
          Passem o celular de mão em mão. Cada nome fica com as suas fichas, e quem chega ganha{' '}
          {chipsText(STARTING_CHIPS)}. Para voltar a jogar só, escolha 1 jogador.
        </p>
      </div>
      {solo && !isPlaying && (
        <p className="note">{`O primeiro nome fica com o seu saldo: ${chipsText(solo.chips)}.`}</p>
      )}
      {isPlaying && <p className="note">Termine a rodada antes de mudar os jogadores.</p>}
      {(!isPlaying || query.jogadores) && (
        <Form action={chooseSeats} fields={{ jogada: String(decisions), mesa }} className="stack">
          <SeatFields range={[1, MAX_SEATS]} values={values} />
          <button className="button primary" type="submit">
            Começar
          </button>
        </Form>
      )}
      <a className="button" href={withQuery('/blackjack', { mesa })}>
        Voltar à mesa
      </a>
    </Shell>
  );
});
