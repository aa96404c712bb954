import type { ReactNode } from 'react';
import { Cards } from '@/app/_cards/cards';
import { isRight } from '@/lib/blackjack/coach/question';
import { handTotal } from '@/lib/blackjack/rules/hand';
import type { Mistake } from '@/lib/blackjack/rules/state';
import { ACE, cardValue } from '@/lib/cards/card';
import { CHOICES, costText, totalText } from '../words';
import { explanation } from './reason';

export const situationText = ({ hand, up }: Pick<Mistake, 'hand' | 'up'>): string =>
  `${totalText(handTotal(hand), false)} contra ${cardValue(up) === ACE ? 'ás' : cardValue(up)}`;

/** A decision that has been judged: the cards, the better move and why. */
export function Judged({ decision, children }: { decision: Mistake; children?: ReactNode }): ReactNode {
  const { hand, up, verdict } = decision;
  const best = CHOICES[verdict.best].label;
  return (
    <div className={isRight(decision) ? 'judged right' : 'judged wrong'}>
      <p className="judged-head">
        <b>{isRight(decision) ? `✓ ${best}` : `✗ Era “${best}”`}</b>{' '}
        <span className="mini">
          <Cards cards={hand} /> <small>contra</small> <Cards cards={[up]} />
        </span>
      </p>
      <p>{explanation(verdict)}</p>
      {children}
    </div>
  );
}

/** `per` says of what bet the costs are, where it is not the one that was placed. */
export function Review({ decisions, per = '' }: { decisions: Mistake[]; per?: string }): ReactNode {
  return (
    <ol className="review">
      {decisions.map((decision, index) => (
        <li key={index}>
          <Judged decision={decision}>
            {!isRight(decision) && (
              <p className="aside">{`“${CHOICES[decision.verdict.chosen].label}” custou ${costText(decision.verdict.cost)}${per}, em média.`}</p>
            )}
          </Judged>
        </li>
      ))}
    </ol>
  );
}
