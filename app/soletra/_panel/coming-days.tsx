import type { ReactNode } from 'react';
import { count, dayAndMonth, WEEKDAYS } from '@/app/_site/text/format';
import { addDays, type Day, weekday } from '@/lib/calendar/day';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { dailyPuzzle, daysAfter } from '@/lib/soletra/words/daily';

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

export function comingDays(today: Day): ReactNode {
  const left = daysAfter(today);
  return (
    <>
      <p className={left < FEW_DAYS ? 'note bad' : undefined}>
        {`Há Soletra inédito para mais ${count(left, 'dia')}.${left < FEW_DAYS ? ' Depois eles se repetem: rode npm run puzzles e publique o site.' : ''}`}
      </p>
      <section>
        <h2>Os próximos sete dias</h2>
        {Array.from({ length: 7 }, (_, ahead) => addDays(today, ahead + 1)).map((day) => (
          <ComingDay day={day} key={day} />
        ))}
      </section>
    </>
  );
}
