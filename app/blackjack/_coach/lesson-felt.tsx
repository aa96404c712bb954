// The screen of the drills and the challenge: a question, or a pause on the hand that was just missed.
import type { ReactNode } from 'react';
import { TURN_REFUSALS } from '@/app/_cards/card-face';
import { Cards } from '@/app/_cards/cards';
import { FeltEvents } from '@/app/_cards/felt-events';
import { Form } from '@/app/_site/forms/form';
import type { FormAction } from '@/app/_site/forms/resilient-form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { type Query, textFor, withQuery } from '@/app/_site/text/url';
import { type Answered, isRight, type Question } from '@/lib/blackjack/coach/question';
import type { LessonOutcome, LessonRefusal } from '@/lib/blackjack/lessons';
import { handTotal } from '@/lib/blackjack/rules/hand';
import type { Choice } from '@/lib/blackjack/rules/state';
import { ACE } from '@/lib/cards/card';
import { ChoiceButtons } from '../_felt/controls';
import { CHOICES, MOVE_MEANINGS } from '../words';
import { explanation } from './reason';
import { mistakeText, PER_NOTIONAL_BET } from './review';

const REFUSALS: Record<Exclude<LessonRefusal, 'stale'>, string> = {
  'not-allowed': TURN_REFUSALS['not-allowed'],
  'day-over': 'O dia virou: este é o desafio de hoje.',
};

const MISSED = 'missed' satisfies LessonOutcome;

/** A wrong answer redirects to `?aviso=missed`. The pause is only in that address, so going on stores nothing. */
export const pausesOn = (last: Answered | undefined, { aviso }: Query): boolean =>
  aviso === MISSED && last !== undefined && !isRight(last);

const situationText = ({ hand, spot: { up } }: Question): string =>
  `Você tem ${handTotal(hand).total} e a banca mostra ${up === ACE ? 'ás' : up}`;

type ClothProps = { question: Question; isDealt?: boolean; children: ReactNode };

function Cloth({ question: { hand, up }, isDealt, children }: ClothProps): ReactNode {
  return (
    <section className="cloth" aria-label="Mesa">
      <div>
        <span className="unseen">Banca: </span>
        <Cards cards={[up, null]} />
      </div>
      <div className="news">
        {children}
        {handTotal(hand).soft && <p className="remark">Um ás seu conta 11, mas pode valer 1.</p>}
      </div>
      <div className="own-hands">
        <span className="unseen">Sua mão: </span>
        <Cards cards={hand} entrance={isDealt ? { kind: 'dealt', beats: [0, 1] } : undefined} />
      </div>
    </section>
  );
}

const meaningOf = (move: Choice): ReactNode =>
  MOVE_MEANINGS[move] && (
    <p key={move}>
      <b>{`${CHOICES[move].label}:`}</b> {MOVE_MEANINGS[move]}
    </p>
  );

type Asking = {
  question: Question;
  /** How many answers came before. */
  nth: number;
  action: FormAction;
  fields: Query;
  caption: string;
};

/** One decision with no bet, answered with the felt's own buttons. */
function Ask({ question, nth, action, fields, caption, refusal }: Asking & { refusal?: string }): ReactNode {
  return (
    <>
      <Cloth question={question} isDealt>
        <FocusedHeading>{situationText(question)}</FocusedHeading>
        <p className={refusal ? 'remark refusal' : undefined}>{refusal ?? caption}</p>
      </Cloth>
      <div className="meanings">{question.moves.map(meaningOf)}</div>
      <Form action={action} fields={{ ...fields, jogada: String(nth) }} className="moves">
        <ChoiceButtons choices={question.moves} />
      </Form>
    </>
  );
}

function Correction({ missed }: { missed: Answered }): ReactNode {
  const { verdict } = missed;
  return (
    <>
      <Cloth question={missed}>
        <p>{situationText(missed)}</p>
      </Cloth>
      <section className="judged wrong correction">
        <FocusedHeading>{`✗ O melhor era “${CHOICES[verdict.best].label}”`}</FocusedHeading>
        {meaningOf(verdict.best)}
        <p>{explanation(verdict)}</p>
        <p className="aside">{mistakeText(verdict, PER_NOTIONAL_BET)}</p>
      </section>
    </>
  );
}

type Props = {
  /** The address at which `next`, or else the result, is shown. */
  path: string;
  query: Query;
  last: Answered | undefined;
  /** Undefined after the challenge's last hand. */
  next: Asking | undefined;
  /** Shown until there is an answer. */
  introduction: string;
  /** Replaces the usual words for a right answer. */
  praise?: string;
  top: ReactNode;
  footer: ReactNode;
};

/** It names no move, so that it cannot be taken for advice about the hand below it. */
function lastHandNote({
  last,
  path,
  introduction,
  praise = 'Você acertou a mão anterior.',
}: Props): ReactNode {
  if (!last) return introduction;
  if (isRight(last)) return <b>{`✓ ${praise}`}</b>;
  return <a href={withQuery(path, { aviso: MISSED })}>Rever o erro da mão anterior</a>;
}

export function LessonFelt(props: Props): ReactNode {
  const { path, query, last, next, top, footer } = props;
  return (
    <div className="felt-screen blackjack lesson">
      {top}
      {last && pausesOn(last, query) ? (
        <>
          <Correction missed={last} />
          <a className="button primary go-on" href={path}>
            {next ? 'Próxima mão' : 'Ver resultado'}
          </a>
        </>
      ) : (
        <>
          <p className="last-hand" role="status">
            {lastHandNote(props)}
          </p>
          {next && <Ask {...next} refusal={textFor(REFUSALS, query.aviso)} key={next.nth} />}
          <FeltEvents />
        </>
      )}
      {footer}
    </div>
  );
}
