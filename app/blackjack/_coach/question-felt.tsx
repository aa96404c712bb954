import type { ReactNode } from 'react';
import { TURN_REFUSALS } from '@/app/_cards/card-face';
import { Cards } from '@/app/_cards/cards';
import { FeltEvents } from '@/app/_cards/felt-events';
import type { Venue } from '@/app/_cards/venue';
import { Form } from '@/app/_site/forms/form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { type Query, textFor } from '@/app/_site/text/url';
import type { Question } from '@/lib/blackjack/coach/question';
import type { LessonRefusal } from '@/lib/blackjack/lessons';
import { ChoiceButtons } from '../_felt/controls';
import { situationText } from './review';

const REFUSALS: Record<Exclude<LessonRefusal, 'stale'>, string> = {
  'not-allowed': TURN_REFUSALS['not-allowed'],
  'day-over': 'O dia virou: este é o desafio de hoje.',
};

type Props = Pick<Venue, 'action' | 'query'> & {
  question: Question;
  /** How many answers came before. */
  nth: number;
  fields: Query;
  caption: string;
  top: ReactNode;
  /** The verdict on the hand before, or an introduction. */
  children: ReactNode;
  footer: ReactNode;
};

/** One decision with no bet, answered with the felt's own buttons. */
export function QuestionFelt({
  question,
  nth,
  action,
  fields,
  query,
  caption,
  top,
  children,
  footer,
}: Props): ReactNode {
  const refusal = textFor(REFUSALS, query.aviso);
  return (
    <div className="felt-screen blackjack lesson">
      {top}
      <div className="before" role="status">
        {children}
      </div>
      <section className="cloth" aria-label="Mesa" key={nth}>
        <div>
          <span className="unseen">Banca: </span>
          <Cards cards={[question.up, null]} />
        </div>
        <div className="news">
          <FocusedHeading>{situationText(question)}</FocusedHeading>
          <p className={refusal ? 'remark refusal' : undefined}>{refusal ?? caption}</p>
        </div>
        <div className="own-hands">
          <span className="unseen">Sua mão: </span>
          <Cards cards={question.hand} entrance={{ kind: 'dealt', beats: [0, 1] }} />
        </div>
      </section>
      <Form
        action={action}
        fields={{ ...fields, jogada: String(nth) }}
        className="moves"
        key={`moves:${nth}`}
      >
        <ChoiceButtons choices={question.moves} />
      </Form>
      {footer}
      <FeltEvents />
    </div>
  );
}
