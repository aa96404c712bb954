import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import { isRight, NOTIONAL_BET } from '@/lib/blackjack/coach/question';
import type { Mistake, Verdict } from '@/lib/blackjack/rules/state';
import { CHOICES, costText } from '../words';
import { explanation } from './reason';

/** `per` says of what bet the cost is, where it is not the one that was placed. */
export const mistakeText = ({ chosen, cost }: Verdict, per = ''): string =>
  `Você escolheu “${CHOICES[chosen].label}”. Em média, esse erro custa ${costText(cost)}${per}.`;

/** Drills and the challenge have no bet. */
export const PER_NOTIONAL_BET = ` a cada ${NOTIONAL_BET} apostadas`;

/** Decisions that have been judged: the cards, the better move and why. */
export function Review({ decisions, per }: { decisions: Mistake[]; per?: string }): ReactNode {
  return (
    <ol className="review">
      {decisions.map(({ hand, up, verdict }, index) => {
        const [best, wasRight] = [CHOICES[verdict.best].label, isRight({ verdict })];
        return (
          <li className={wasRight ? 'judged right' : 'judged wrong'} key={index}>
            <p className="judged-head">
              <b>{wasRight ? `✓ ${best}` : `✗ Era “${best}”`}</b>{' '}
              <span className="mini">
                <small>você</small> <Cards cards={hand} /> <small>banca</small> <Cards cards={[up]} />
              </span>
            </p>
            <p>{explanation(verdict)}</p>
            {!wasRight && <p className="aside">{mistakeText(verdict, per)}</p>}
          </li>
        );
      })}
    </ol>
  );
}
