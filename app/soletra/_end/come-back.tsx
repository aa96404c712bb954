import type { ReactNode } from 'react';
import { Countdown } from '@/app/_site/frame/countdown';
import { today } from '@/app/_site/server/clock';
import { addDays, startOfDay } from '@/lib/calendar/day';
import { isOpenDay } from '../../../lib/soletra/words/daily';

const untilNextPuzzle = (): ReactNode => (
  <p className="soft">
    <Countdown
      msLeft={startOfDay(addDays(today(), 1)) - Date.now()}
      before="Próximo Soletra em"
      done={<a href="/soletra">Já saiu um novo Soletra!</a>}
    />
  </p>
);

/** The one thing to do after a puzzle. A past day's banner already offers today's. */
export function NextStep({ day }: { day: string | null }): ReactNode {
  return (
    <div className="stack come-back">
      <a className="button" href={day ? '/soletra/arquivo' : '/soletra'}>
        {day ? 'Jogar outro dia' : 'Jogar o Soletra de hoje'}
      </a>
      {day === today() && untilNextPuzzle()}
    </div>
  );
}

/** Today's puzzle, when the next one comes, and what there is to do until then. */
export function ComeBack(): ReactNode {
  const yesterday = addDays(today(), -1);
  return (
    <section className="stack come-back" aria-label="Jogar">
      <a className="button primary" href="/soletra">
        Abrir o de hoje
      </a>
      <div className="row">
        <a className="button quiet" href="/soletra/arquivo">
          Arquivo
        </a>
        {isOpenDay(yesterday, today()) && (
          <a className="button quiet" href={`/soletra/${yesterday}?ver=sair`}>
            Respostas de ontem
          </a>
        )}
        <a className="button quiet" href="/soletra/criar">
          Criar um Soletra
        </a>
      </div>
      {untilNextPuzzle()}
    </section>
  );
}
