import type { Metadata } from 'next';
import { Shell, type Tool } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { Styles } from '@/app/_site/styles/styles';
import { count } from '@/app/_site/text/format';
import {
  drillQuestion,
  lastAnswer,
  nextQuestion,
  owedSpots,
  RIGHTS_TO_LEARN,
  studyOf,
} from '@/lib/blackjack/coach/drill';
import { spotKey } from '@/lib/blackjack/coach/spot';
import { STUDY_FIELDS, studiesIn } from '@/lib/blackjack/feature';
import { readPlayer } from '@/lib/player/player';
import { LessonFelt } from '../_coach/lesson-felt';
import { answerInDrill } from './actions';
import { DRILLS, drillNamed, drillPath, queueIn, queueText } from './address';

export const metadata: Metadata = { title: 'Treino de Blackjack' };

const TOOLS: Tool[] = [
  { href: '/blackjack/estrategia?mesa=cassino&volta=jogo', icon: 'chart', label: 'Seu acerto na tabela' },
];

export default guardedPage(async ({ query }) => {
  const drill = drillNamed(query.tipo);
  const { practice, felt } = studiesIn(await readPlayer(await currentPlayer(), STUDY_FIELDS));
  const queue = queueIn(query.fila);
  const question = queue[0] ? drillQuestion(practice, queue[0]) : nextQuestion(practice, felt, drill.kind);
  const { owed } = studyOf(practice, felt, question.spot);
  const last = lastAnswer(practice) ?? undefined;
  const isLearnt = last && practice.last?.wasOwed && studyOf(practice, felt, last.spot).owed === 0;
  const toReview = owedSpots(practice, felt, drill.kind).length;
  return (
    <Shell title="Treino" subtitle="Blackjack · Mesa Cassino" accent="felt" layout="play" tools={TOOLS}>
      <Styles sheet="lessons" />
      <LessonFelt
        path={drillPath(drill, queue)}
        query={query}
        last={last}
        praise={isLearnt ? 'Mão aprendida! A anterior sai da revisão.' : undefined}
        introduction={`Aqui não se aposta. A mão que você errar volta até você acertá-la ${RIGHTS_TO_LEARN} vezes seguidas.`}
        next={{
          question,
          nth: practice.answered,
          action: answerInDrill,
          fields: { tipo: drill.tipo, mao: spotKey(question.spot), fila: queueText(queue.slice(1)) },
          caption:
            owed > 0
              ? `Revisão: ${owed > 1 ? 'faltam' : 'falta'} ${count(owed, 'acerto')} nesta mão.`
              : 'Qual é a melhor jogada?',
        }}
        top={
          <nav className="tabs" aria-label="Mãos">
            {DRILLS.map((one) => (
              <a href={drillPath(one)} aria-current={one === drill || undefined} key={one.label}>
                {`${one.label} `}
              </a>
            ))}
          </nav>
        }
        footer={
          <div className="lesson-foot">
            <p>
              {`Acertos seguidos: ${practice.run}`}{' '}
              <span>
                {toReview > 0 ? `Para rever: ${count(toReview, 'mão', 'mãos')}` : 'Nada para rever'}
              </span>
            </p>
            <a className="button quiet" href="/blackjack">
              Voltar à mesa
            </a>
          </div>
        }
      />
    </Shell>
  );
});
