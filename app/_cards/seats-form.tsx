import type { ReactNode } from 'react';
import { Fault } from '@/app/_site/frame/parts';
import { Styles } from '@/app/_site/styles/styles';
import { NAME_FAULT_TEXT } from '@/app/_site/text/names';
import { type Query, textFor } from '@/app/_site/text/url';
import { MOVED_ON } from './card-face';

const FAULT_TEXT = {
  ...NAME_FAULT_TEXT,
  [MOVED_ON]: 'O jogo já tinha avançado, e nada mudou. Confira os nomes e toque em Começar de novo.',
};

type Props = {
  range: [fewest: number, most: number];
  /** The form's values, by field name, and the fault that sent them back. */
  values: Query;
  /** More controls for a seat, numbered from 1. */
  extra?: (number: number) => ReactNode;
};

/** How many play, and their names. Rows past the count are hidden by CSS and ignored by the action. */
export function SeatFields({ range: [fewest, most], values, extra }: Props): ReactNode {
  const numbers = Array.from({ length: most }, (_, index) => index + 1);
  const fault = textFor(FAULT_TEXT, values.aviso);
  return (
    <div className="stack seat-fields">
      <Styles sheet="seats" />
      {fault && <Fault>{values.lugar ? `Jogador ${Number(values.lugar)}: ${fault}` : fault}</Fault>}
      <label className="field">
        Quantos jogadores?
        <select className="input" name="jogadores" defaultValue={values.jogadores}>
          {numbers.slice(fewest - 1).map((number) => (
            <option value={number} key={number}>
              {number}
            </option>
          ))}
        </select>
      </label>
      <ol>
        {numbers.map((number) => (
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
            {extra?.(number)}
          </li>
        ))}
      </ol>
    </div>
  );
}
