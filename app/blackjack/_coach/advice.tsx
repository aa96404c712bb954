import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import type { Advice, Lesson } from '@/lib/blackjack/coach/coach';
import { NOTIONAL_BET } from '@/lib/blackjack/coach/question';
import { CHOICES, expectation } from '../words';
import { explanation } from './reason';

export const ON_AVERAGE = `Em média, a cada ${NOTIONAL_BET} fichas apostadas:`;

/**
 * Each choice's expected gain. The text gives it for the bet that `ON_AVERAGE` names, which is large enough for whole
 * chips to tell the choices apart. Programs that read the page get it per chip bet.
 */
export function OptionList({ options }: Pick<Advice, 'options'>): ReactNode {
  return (
    <ol className="options">
      {options.map(({ choice, value }) => (
        <li key={choice}>
          {CHOICES[choice].label}{' '}
          <data data-move={choice} value={value.toFixed(6)}>
            {expectation(value * NOTIONAL_BET)}
          </data>
        </li>
      ))}
    </ol>
  );
}

export const bestLabel = ({ options: [best] }: Pick<Advice, 'options'>): string =>
  best ? CHOICES[best.choice].label : '';

export function AdvicePanel({ advice }: { advice: Lesson }): ReactNode {
  const [best] = advice.options;
  return (
    <div className="advice">
      <FocusedHeading>{`Melhor jogada: ${bestLabel(advice)}`}</FocusedHeading>
      {best && <p>{explanation({ ...advice, best: best.choice })}</p>}
      <p className="on-average">{ON_AVERAGE}</p>
      <OptionList options={advice.options} />
    </div>
  );
}
