import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Shell } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { guardedPage } from '@/app/_site/server/page';
import { currentPlayer } from '@/app/_site/server/session';
import { Styles } from '@/app/_site/styles/styles';
import { monthName } from '@/app/_site/text/format';
import { addDays, type Day, isDay } from '@/lib/calendar/day';
import { readPlayer } from '@/lib/player/player';
import { historyFields, historyIn } from '@/lib/soletra/progress';
import { FIRST_DAY } from '@/lib/soletra/words/daily';
import { Month } from './month';

export const metadata: Metadata = { title: 'Arquivo do Soletra' };

const monthOf = (day: Day): string => day.slice(0, 7);

const hasPuzzles = (month: string): boolean =>
  isDay(`${month}-01`) && month >= monthOf(FIRST_DAY) && month <= monthOf(today());

function MonthLink({ month, label, arrow }: { month: string; label: string; arrow: string }): ReactNode {
  if (!hasPuzzles(month)) return <span />;
  return (
    <a className="button" href={`/soletra/arquivo?mes=${month}`} aria-label={label}>
      {arrow}
    </a>
  );
}

export default guardedPage(async ({ query: { mes = '' } }) => {
  const day = today();
  const first = `${hasPuzzles(mes) ? mes : monthOf(day)}-01`;
  const history = historyIn(await readPlayer(await currentPlayer(), historyFields(day)), day);
  return (
    <Shell
      title="Soletra"
      subtitle="Arquivo"
      tools={[{ href: '/soletra/estatisticas', icon: 'chart', label: 'Estatísticas' }]}
    >
      <Styles sheet="history" />
      <nav className="months" aria-label="Meses">
        <MonthLink month={monthOf(addDays(first, -1))} label="Mês anterior" arrow="←" />
        <h2>{`${monthName(first)} de ${first.slice(0, 4)}`}</h2>
        <MonthLink month={monthOf(addDays(first, 31))} label="Próximo mês" arrow="→" />
      </nav>
      <Month first={first} history={history} />
      <p className="soft">
        Toque num dia para jogar. O mel sobe com o seu nível; ✓ é um dia encerrado e ★, um dia completo. Dias
        passados não contam para a sequência.
      </p>
      <a className="button primary" href="/soletra">
        Jogar o de hoje
      </a>
    </Shell>
  );
});
