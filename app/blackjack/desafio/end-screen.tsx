import type { ReactNode } from 'react';
import { Countdown } from '@/app/_site/frame/countdown';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { Figures } from '@/app/_site/frame/parts';
import { today } from '@/app/_site/server/clock';
import { sharePanel } from '@/app/_site/share/share-panel';
import { type ChallengeLog, marksOn, reviewOf } from '@/lib/blackjack/coach/challenge-log';
import { addDays, type Day, startOfDay } from '@/lib/calendar/day';
import { bestStreak, streakOn } from '@/lib/games/streak';
import { PER_NOTIONAL_BET, Review } from '../_coach/review';
import { CHALLENGE_PATH, DRILL_PATH } from '../paths';
import { drillOfMistakes } from '../treino/address';
import {
  CHALLENGE_RESULT,
  challengeMessage,
  challengeResult,
  praiseFor,
  scoreText,
} from './challenge-result';
import { Marks } from './marks';

/** A function and not a component, so that a store failure reaches `guardedPage`. */
export async function endScreen(log: ChallengeLog, day: Day): Promise<ReactNode> {
  const marks = marksOn(log, day);
  const streak = streakOn(log.runs, day);
  const decisions = reviewOf(log, day);
  const drill = drillOfMistakes(decisions);
  const next = <a href={CHALLENGE_PATH}>Já tem desafio novo</a>;
  return (
    <>
      <section className="cloth outcome challenge-score">
        <p>{praiseFor(marks)}</p>
        <FocusedHeading>{scoreText(marks)}</FocusedHeading>
        <Marks marks={marks} />
        <p>
          {day === today() ? (
            <Countdown
              msLeft={startOfDay(addDays(day, 1)) - Date.now()}
              before="Próximo desafio em"
              done={next}
            />
          ) : (
            next
          )}
        </p>
      </section>
      <Figures
        items={[
          ['Dias seguidos', streak],
          ['Melhor sequência', bestStreak(log.runs)],
        ]}
      />
      {
        await sharePanel(
          CHALLENGE_RESULT,
          challengeResult(day, marks, streak),
          challengeMessage(day, marks, streak),
        )
      }
      <section className="stack">
        <h3>Mão por mão</h3>
        <Review decisions={decisions} per={PER_NOTIONAL_BET} />
      </section>
      <a className="button" href="/blackjack">
        Voltar à mesa
      </a>
      <a className="button primary" href={drill ?? DRILL_PATH}>
        {drill ? 'Treinar o que errei' : 'Treinar mais'}
      </a>
    </>
  );
}
