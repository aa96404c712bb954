import type { ReactNode } from 'react';
import { Countdown } from '@/app/_site/frame/countdown';
import { today } from '@/app/_site/server/clock';
import { addDays, startOfDay } from '@/lib/calendar/day';
import { isOpenDay } from '../../../lib/soletra/words/daily';

/** When the next puzzle comes, and what there is to do until then. */
export function ComeBack(): ReactNode {
  const yesterday = addDays(today(), -1);
  return (
    <section className="panel stack come-back" aria-label="Outros dias">
      <p>
        <Countdown
          msLeft={startOfDay(addDays(today(), 1)) - Date.now()}
          before="Próximo Soletra em"
          done={<a href="/soletra">Já saiu um novo Soletra!</a>}
        />
      </p>
      <div className="row">
        <a className="button quiet" href="/soletra/arquivo">
          Arquivo
        </a>
        {isOpenDay(yesterday, today()) && (
          <a className="button quiet" href={`/soletra/${yesterday}?ver=sair`}>
            Respostas de ontem
          </a>
        )}
      </div>
      <a className="button quiet" href="/soletra/criar">
        Criar um Soletra
      </a>
    </section>
  );
}
