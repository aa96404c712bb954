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
import { CHALLENGES, challengesIn } from '@/lib/blackjack/feature';
import { addDays, type Day } from '@/lib/calendar/day';
import { streakOn } from '@/lib/games/streak';
import { readPlayer } from '@/lib/player/player';
import { QuestionFelt } from '../_coach/question-felt';
import { Judged } from '../_coach/review';
import { CHALLENGE_PATH } from '../paths';
import { answerInChallenge } from './actions';
import { endScreen } from './end-screen';
import { Marks } from './marks';

export const metadata: Metadata = {
  title: 'Desafio do Blackjack',
  description: 'Dez decisões por dia, as mesmas para todo mundo. A sorte não conta.',
};

const TOOLS: Tool[] = [{ href: '/blackjack/regras', icon: 'help', label: 'Regras' }];

const LEVELS = ['aquecimento', 'fácil', 'média', 'difícil', 'por pouco'];

function questionScreen(log: ChallengeLog, day: Day, query: Query): ReactNode {
  const marks = marksOn(log, day);
  const nth = marks.length;
  const [last] = reviewOf(log, day, nth - 1);
  const yesterday = addDays(today(), -1);
  const hasLeftover =
    day !== yesterday && isOpen(log, yesterday, today()) && scoreOn(log, yesterday) === undefined;
  return (
    <QuestionFelt
      question={challengeQuestion(day, nth)}
      nth={nth}
      action={answerInChallenge}
      fields={{ dia: day }}
      query={query}
      caption={`Mão ${nth + 1} de ${QUESTIONS} · ${LEVELS[levelOf(nth)]}`}
      top={<Marks marks={marks} />}
      footer={
        <div className="lesson-foot">
          <p>
            {`Dias seguidos: ${streakOn(log.runs, day)}`} <span>Mesa Cassino, sapato novo</span>
          </p>
          <a
            className="button quiet"
            href={hasLeftover ? withQuery(CHALLENGE_PATH, { dia: yesterday }) : '/blackjack'}
          >
            {hasLeftover ? 'Terminar o de ontem' : 'Voltar à mesa'}
          </a>
        </div>
      }
    >
      {last ? (
        <Judged decision={last} />
      ) : (
        <p className="judged">
          Dez mãos, as mesmas para todo mundo, e uma tentativa só. A sorte não conta: acerta quem escolhe a
          jogada que mais rende, em média.
        </p>
      )}
    </QuestionFelt>
  );
}

export default guardedPage(async ({ query }) => {
  const log = challengesIn(await readPlayer(await currentPlayer(), [CHALLENGES.name]));
  const day = query.dia && isOpen(log, query.dia, today()) ? query.dia : today();
  const isFinished = scoreOn(log, day) !== undefined;
  return (
    <Shell
      title="Desafio do dia"
      subtitle={`Blackjack · ${dayAndMonth(day)}`}
      accent="felt"
      layout={isFinished ? 'read' : 'play'}
      tools={TOOLS}
    >
      <Styles sheet="lessons" />
      {isFinished ? await endScreen(log, day) : questionScreen(log, day, query)}
    </Shell>
  );
});
