import type { Metadata } from 'next';
import { loadPhoneGame } from '@/app/_cards/phone-page';
import { BOT_KINDS } from '@/app/_cards/read-seats';
import { SeatFields } from '@/app/_cards/seats-form';
import { Form } from '@/app/_site/forms/form';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import type { Query } from '@/app/_site/text/url';
import type { Seating } from '@/lib/cards/seating';
import { trintaEUm } from '@/lib/trinta-e-um/card-game';
import { MAX_PLAYERS, MIN_PLAYERS } from '@/lib/trinta-e-um/rules/rules';
import { IN_ORDER, readTarget, TargetField } from '../_welcome/options';
import { startMatch } from '../actions';

export const metadata: Metadata = { title: 'Nova partida de Trinta e Um' };

/** The last match's players, without the names that nobody typed. */
function valuesOf(seats: Seating[]): Query {
  const fields = seats.flatMap(({ name, bot }, index) => [
    [`nome${index + 1}`, /^(Você|(Jogador|Robô) \d+)$/.test(name) ? '' : name],
    [`tipo${index + 1}`, [...BOT_KINDS].find(([, level]) => level === bot)?.[0]],
  ]);
  return { ...Object.fromEntries(fields), jogadores: String(Math.max(MIN_PLAYERS, seats.length)) };
}

export default guardedPage(async ({ query }) => {
  const { decisions, match } = await loadPhoneGame(trintaEUm);
  const values = query.jogadores ? query : valuesOf(match?.view.seats ?? []);
  return (
    <Shell title="Trinta e Um" subtitle="Nova partida" accent="wine">
      <div>
        <h2>Quem vai jogar?</h2>
        <p className="soft">Joga-se na ordem da lista, passando este celular. Os nomes são opcionais.</p>
      </div>
      <Form action={startMatch} fields={{ jogada: String(decisions), ordem: IN_ORDER }} className="stack">
        <SeatFields
          range={[MIN_PLAYERS, MAX_PLAYERS]}
          values={values}
          extra={(number) => (
            <select
              className="input"
              name={`tipo${number}`}
              aria-label={`Tipo do jogador ${number}`}
              defaultValue={values[`tipo${number}`]}
            >
              <option value="pessoa">Pessoa</option>
              <option value="facil">Robô fácil</option>
              <option value="forte">Robô forte</option>
            </select>
          )}
        />
        <TargetField target={readTarget(values.meta)} />
        <label className="check">
          <input type="checkbox" name="sortear" value="sim" defaultChecked={Boolean(values.sortear)} />{' '}
          Sortear a ordem
        </label>
        {match && match.view.phase !== 'ended' && (
          <p className="note">A partida em andamento será encerrada.</p>
        )}
        <button className="button primary" type="submit">
          Começar
        </button>
      </Form>
      <a className="button" href="/trinta-e-um">
        Voltar
      </a>
    </Shell>
  );
});
