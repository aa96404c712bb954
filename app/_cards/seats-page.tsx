// `/GAME/jogadores`, where a new match is set up around one phone, or its names are mended.
import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import type { FormAction } from '@/app/_site/forms/resilient-form';
import { Fault } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage, type RouteProps } from '@/app/_site/server/page';
import { Styles } from '@/app/_site/styles/styles';
import { NAME_FAULT_TEXT } from '@/app/_site/text/names';
import { type Query, textFor, withQuery } from '@/app/_site/text/url';
import { hasDefaultName, type Seating } from '@/lib/cards/seating';
import { type CardFace, MOVED_ON } from './card-face';
import { optionFieldsIn } from './options';
import { loadPhoneGame } from './phone-page';
import { BOT_KINDS } from './read-seats';

const FAULT_TEXT = {
  ...NAME_FAULT_TEXT,
  [MOVED_ON]: 'O jogo já tinha avançado, e nada mudou. Confira os nomes e tente de novo.',
  'round-under-way': 'Termine a rodada antes de mudar os jogadores.',
};

/** A match has at least this many seats. One person alone plays the solo game, or against bots. */
const GROUP = 2;

function valuesOf(seats: Seating[], nameOf: (seat: Seating) => string): Query {
  const fields = seats.flatMap((seat, index) => [
    [`nome${index + 1}`, nameOf(seat)],
    [`tipo${index + 1}`, [...BOT_KINDS].find(([, level]) => level === seat.bot)?.[0]],
  ]);
  return { ...Object.fromEntries(fields), jogadores: String(Math.max(GROUP, seats.length)) };
}

const numbersTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

type NamesProps = { seats: number; values: Query; extra(number: number): ReactNode };

function Names({ seats, values, extra }: NamesProps): ReactNode {
  return (
    <ol>
      {numbersTo(seats).map((number) => (
        <li key={number}>
          <input
            className="input"
            name={`nome${number}`}
            aria-label={`Nome do jogador ${number}`}
            aria-invalid={values.lugar === String(number) || undefined}
            placeholder="Nome"
            defaultValue={values[`nome${number}`]}
            autoComplete="off"
          />
          {extra(number)}
        </li>
      ))}
    </ol>
  );
}

/** Rows past the count are hidden by CSS and ignored by the action. */
function NewMatchFields({ face, values }: { face: CardFace; values: Query }): ReactNode {
  const { most, bots } = face.game.seatLimits;
  const kind = (number: number): ReactNode => (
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
  );
  return (
    <>
      <label className="field">
        Quantos jogadores?
        <select className="input" name="jogadores" defaultValue={values.jogadores}>
          {numbersTo(most)
            .slice(GROUP - 1)
            .map((number) => (
              <option value={number} key={number}>
                {number}
              </option>
            ))}
        </select>
      </label>
      <Names seats={most} values={values} extra={(number) => bots && kind(number)} />
      <div className="row">
        {face.choices.map(({ name, label, values: offered, only }) =>
          only === 'table' ? (
            <input type="hidden" name={name} value={values[name]} key={name} />
          ) : (
            <label className="field" key={name}>
              {label}
              <select className="input" name={name} defaultValue={values[name]}>
                {offered.map(([value, text]) => (
                  <option value={value} key={value}>
                    {text}
                  </option>
                ))}
              </select>
            </label>
          ),
        )}
      </div>
    </>
  );
}

function MendingFields({ seats, values }: { seats: Seating[]; values: Query }): ReactNode {
  const kind = (number: number): ReactNode => (
    <input type="hidden" name={`tipo${number}`} value={values[`tipo${number}`] ?? ''} />
  );
  return (
    <>
      <input type="hidden" name="jogadores" value={seats.length} />
      <input type="hidden" name="acao" value="corrigir" />
      <Names seats={seats.length} values={values} extra={kind} />
    </>
  );
}

/** `about` says how the game is played around one phone. */
export const seatsPage = (
  face: CardFace,
  action: FormAction,
  about: string,
): ((props: RouteProps) => Promise<ReactNode>) =>
  guardedPage(async ({ query }) => {
    const { decisions, match, seats, options } = await loadPhoneGame(face.game);
    const isGroup = seats.length >= GROUP;
    const isUnderWay = isGroup && !match?.isOver;
    const isMending = isUnderWay && query.ver === 'nomes';
    const last = valuesOf(seats, (seat) => (hasDefaultName(seat) && !isMending ? '' : seat.name));
    const values = { ...face.optionFields(options), ...(query.jogadores ? {} : last), ...query };
    const fault = textFor(FAULT_TEXT, query.aviso);
    const jogada = String(decisions);
    return (
      <Shell title={face.title} subtitle={isMending ? 'Nomes' : 'Nova partida'} accent={face.accent}>
        <Styles sheet="seats" />
        <div>
          <h2>{isMending ? 'Corrigir os nomes' : 'Quem vai jogar?'}</h2>
          <p className="soft">
            {isMending ? 'A partida continua, e cada lugar fica com o que já tem.' : about}
          </p>
        </div>
        {isUnderWay && !isMending && (
          <p className="note">
            Começar outra encerra a partida em andamento.{' '}
            <a href={`/${face.id}/jogadores?ver=nomes`}>Só corrigir um nome</a>
          </p>
        )}
        <Form action={action} fields={{ jogada }} className="stack seat-fields" key={query.ver}>
          {fault && <Fault>{query.lugar ? `Jogador ${Number(query.lugar)}: ${fault}` : fault}</Fault>}
          {isMending ? (
            <MendingFields seats={seats} values={values} />
          ) : (
            <NewMatchFields face={face} values={values} />
          )}
          <button className="button primary" type="submit">
            {isMending ? 'Salvar os nomes' : isUnderWay ? 'Nova partida' : 'Começar'}
          </button>
        </Form>
        {face.game.soloSeats && isGroup && !isMending && (
          <Form action={action} fields={{ jogada, jogadores: '1' }} className="stack">
            <button className="button" type="submit">
              Voltar a jogar só
            </button>
          </Form>
        )}
        <a
          className="button"
          href={withQuery(`/${face.id}`, query.jogadores ? {} : optionFieldsIn(face, query))}
        >
          Voltar
        </a>
      </Shell>
    );
  });
