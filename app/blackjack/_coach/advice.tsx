import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import type { Advice, Lesson } from '@/lib/blackjack/coach/coach';
import { CHOICES, chipsText, expectation } from '../words';
import { explanation } from './reason';

/** Each choice's expected gain: in chips in the text, and per chip bet for programs that read the page. */
export function OptionList({ advice: { bet, options } }: { advice: Advice }): ReactNode {
  return (
    <ol className="options">
      {options.map(({ choice, value }) => (
        <li key={choice}>
          {CHOICES[choice].label}{' '}
          <data data-move={choice} value={value.toFixed(6)}>
            {expectation(value * bet)}
          </data>
        </li>
      ))}
    </ol>
  );
}

export const bestLabel = ({ options: [best] }: Advice): string => (best ? CHOICES[best.choice].label : '');

export function AdvicePanel({ advice }: { advice: Lesson }): ReactNode {
  const [best] = advice.options;
  return (
    <div className="advice">
      <FocusedHeading>{`Melhor jogada: ${bestLabel(advice)}`}</FocusedHeading>
      {best && <p>{explanation({ ...advice, best: best.choice })}</p>}
      <p className="on-average">{`Em média, com ${chipsText(advice.bet)} em jogo:`}</p>
      <OptionList advice={advice} />
    </div>
  );
}
