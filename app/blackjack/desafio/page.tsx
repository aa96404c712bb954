import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Shell, type Tool } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { Styles } from '@/app/_site/styles/styles';
import { dayAndMonth } from '@/app/_site/text/format';
import { type Query, withQuery } from '@/app/_site/text/url';
import { challengeQuestion, levelOf, QUESTIONS } from '@/lib/blackjack/coach/challenge';
import { type ChallengeLog, isOpen, marksOn, reviewOf, scoreOn } from '@/lib/blackjack/coach/challenge-log';
import type { Answered } from '@/lib/blackjack/coach/question';
import { CHALLENGES, challengesIn } from '@/lib/blackjack/feature';
import { addDays, type Day } from '@/lib/calendar/day';
import { streakOn } from '@/lib/games/streak';
import { readPlayer } from '@/lib/player/player';
import { LessonFelt, pausesOn } from '../_coach/lesson-felt';
import { CHALLENGE_PATH } from '../paths';
import { answerInChallenge } from './actions';
import { scoreText } from './challenge-result';
import { endScreen } from './end-screen';
import { Marks } from './marks';

export const metadata: Metadata = {
  title: 'Desafio do Blackjack',
  description: 'Dez decisões por dia, as mesmas para todo mundo. A sorte não conta.',
};

const TOOLS: Tool[] = [{ href: '/blackjack/regras', icon: 'help', label: 'Regras' }];

const LEVELS = ['aquecimento', 'fácil', 'média', 'difícil', 'muito difícil'];

function lessonScreen(log: ChallengeLog, day: Day, query: Query, last: Answered | undefined): ReactNode {
  const marks = marksOn(log, day);
  const nth = marks.length;
  const yesterday = addDays(today(), -1);
  const hasLeftover =
    day !== yesterday && isOpen(log, yesterday, today()) && scoreOn(log, yesterday) === undefined;
  return (
    <LessonFelt
      // The day is named, so that going on after midnight stays in this try.
      path={withQuery(CHALLENGE_PATH, { dia: day })}
      query={query}
      last={last}
      introduction="Dez mãos, iguais para todos, e uma só tentativa. Escolha a jogada que mais rende."
      next={
        nth < QUESTIONS
          ? {
              question: challengeQuestion(day, nth),
              nth,
              action: answerInChallenge,
              fields: { dia: day },
              caption: `Mão ${nth + 1} de ${QUESTIONS} · ${LEVELS[levelOf(nth)]}`,
            }
          : undefined
      }
      top={<Marks marks={marks} current={pausesOn(last, query) ? undefined : nth} />}
      footer={
        <div className="lesson-foot">
          <p>
            {`Dias seguidos: ${streakOn(log.runs, day)}`}{' '}
            <span>{nth < QUESTIONS ? 'Regras da mesa Cassino' : scoreText(marks)}</span>
          </p>
          <a
            className="button quiet"
            href={hasLeftover ? withQuery(CHALLENGE_PATH, { dia: yesterday }) : '/blackjack'}
          >
            {hasLeftover ? 'Terminar o de ontem' : 'Voltar à mesa'}
          </a>
        </div>
      }
    />
  );
}

export default guardedPage(async ({ query }) => {
  const log = challengesIn(await readPlayer(await currentPlayer(), [CHALLENGES.name]));
  const day = query.dia && isOpen(log, query.dia, today()) ? query.dia : today();
  const [last] = reviewOf(log, day, marksOn(log, day).length - 1);
  const showsResult = scoreOn(log, day) !== undefined && !pausesOn(last, query);
  return (
    <Shell
      title="Desafio do dia"
      subtitle={`Blackjack · ${dayAndMonth(day)}`}
      accent="felt"
      layout={showsResult ? 'read' : 'play'}
      tools={TOOLS}
    >
      <Styles sheet="lessons" />
      {showsResult ? await endScreen(log, day) : lessonScreen(log, day, query, last)}
    </Shell>
  );
});
