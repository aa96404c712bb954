import type { ReactNode } from 'react';
import { offeredGames } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { Fault } from '@/app/_site/frame/parts';
import { wrongSettings } from '@/app/_site/server/settings';
import { count, dayAndMonth, WEEKDAYS } from '@/app/_site/text/format';
import { addDays, type Day, weekday } from '@/lib/calendar/day';
import { DAYS_CHARTED, readAttendance } from '@/lib/games/attendance';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { dailyPuzzle, daysAfter } from '@/lib/soletra/words/daily';
import { storeKind } from '@/lib/store/open';
import type { Store } from '@/lib/store/store';
import { leavePanel } from '../actions';
import { PlayersChart } from './players-chart';

const FEW_DAYS = 60;

function ComingDay({ day }: { day: Day }): ReactNode {
  const puzzle = dailyPuzzle(day);
  const answers = answersOf(puzzle);
  return (
    <details className="coming">
      <summary>{`${WEEKDAYS[weekday(day)]}, ${dayAndMonth(day)}`}</summary>
      <p>
        <b translate="no">{puzzle.letters.toUpperCase()}</b>
        {` · ${count(answers.length, 'palavra')}: ${answers.map(({ text }) => text).join(', ')}`}
      </p>
    </details>
  );
}

export async function overview(store: Store, today: Day): Promise<ReactNode> {
  const askedAt = performance.now();
  const attendance = await readAttendance(store, today);
  const ms = Math.ceil(performance.now() - askedAt);
  const left = daysAfter(today);
  return (
    <>
      {wrongSettings().map((fault) => (
        <Fault key={fault}>
          Configuração errada: <span lang="en">{fault}</span>
        </Fault>
      ))}
      <section className="stack">
        <h2>{`Os últimos ${DAYS_CHARTED} dias`}</h2>
        {offeredGames().map((face) => (
          <PlayersChart face={face} attendance={attendance} key={face.id} />
        ))}
      </section>
      <section className="stack">
        <h2>Estado</h2>
        <p>{`Armazenamento: ${storeKind() === 'kv' ? 'KV' : 'arquivo SQLite'}, respondendo em ${ms} ms.`}</p>
        <p className={left < FEW_DAYS ? 'note bad' : undefined}>
          {`Há Soletra inédito para mais ${count(left, 'dia')}.${left < FEW_DAYS ? ' Depois eles se repetem: rode npm run puzzles e publique o site.' : ''}`}
        </p>
      </section>
      <section>
        <h2>Os próximos sete dias</h2>
        {Array.from({ length: 7 }, (_, ahead) => addDays(today, ahead + 1)).map((day) => (
          <ComingDay day={day} key={day} />
        ))}
      </section>
      <Form action={leavePanel} className="stack">
        <button className="button" type="submit">
          Sair do painel
        </button>
      </Form>
    </>
  );
}
