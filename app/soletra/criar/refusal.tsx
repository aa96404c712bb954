import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import type { Choice } from './faults';
import type { Card } from './proposals';

/** What was typed, what is wrong with it, what was taken for the letters, and what else could be. */
export type Rejection = {
  text: string;
  title?: string;
  letters?: string;
  faults: string[];
  taken?: string;
  choices?: Choice[];
  status?: keyof typeof HEADINGS;
  cards?: Card[];
  fileDigest?: string;
};

const HEADINGS = { refused: 'Ainda não deu', unclear: 'Confira antes de criar', lesson: 'Escolha as letras' };

export function Refusal({ faults, taken, choices = [], status = 'refused' }: Rejection): ReactNode {
  const isQuestion = choices.length > 1;
  return (
    <div
      className={isQuestion || status !== 'refused' ? 'note stack faults' : 'note bad stack faults'}
      role="alert"
    >
      <FocusedHeading>{isQuestion ? 'Quais são as letras?' : HEADINGS[status]}</FocusedHeading>
      {status === 'lesson' && (
        <p>
          Um Soletra tem só sete letras. Estas são as que formam mais palavras da sua lista. As que sobrarem
          ficam para o próximo desafio.
        </p>
      )}
      {taken && <p>{taken}</p>}
      <ul className={faults.length > 1 ? 'bullets' : 'lone-fault'}>
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
      {choices.length > 0 && (
        <fieldset className="readings">
          <legend className={isQuestion ? 'unseen' : undefined}>
            {isQuestion ? 'Linha das letras' : 'As letras estão em outra linha?'}
          </legend>
          {choices.map(({ value, label, detail }) => (
            <label className="check" key={label}>
              <input type={isQuestion ? 'radio' : 'checkbox'} name="escolha" value={value} />
              <span>
                <b translate="no">{label}</b> <small>{detail}</small>
              </span>
            </label>
          ))}
          <button className="button primary" type="submit">
            Continuar
          </button>
        </fieldset>
      )}
    </div>
  );
}
