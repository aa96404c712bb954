import type { ReactNode } from 'react';
import { today } from '@/app/_site/server/clock';
import { dayAndMonth, WEEKDAYS } from '@/app/_site/text/format';
import { addDays, type Day, weekday } from '@/lib/calendar/day';
import type { DaySummary, History } from '@/lib/soletra/rules/history';
import { PERFECT_RANK } from '@/lib/soletra/rules/score';
import { isOpenDay } from '../../../lib/soletra/words/daily';
import { puzzlePath } from '../_puzzle/paths';
import { rankName } from '../_puzzle/rank-names';

function DayCell({ day, summary }: { day: Day; summary?: DaySummary }): ReactNode {
  const date = Number(day.slice(8));
  if (!isOpenDay(day, today())) return <span>{date}</span>;
  const { played = false, ended = false, rank = 0 } = summary ?? {};
  const state = [played ? rankName(rank) : 'não jogado', ended ? 'encerrado' : []].flat().join(', ');
  const mark = rank === PERFECT_RANK ? 'crowned' : ended ? 'ended' : '';
  return (
    <a
      className={mark}
      href={puzzlePath(day)}
      aria-label={`${dayAndMonth(day)}: ${state}`}
      aria-current={puzzlePath(day) === '/soletra' ? 'date' : undefined}
      title={state}
      style={{ backgroundSize: `100% ${played ? Math.round((100 * (rank + 1)) / (PERFECT_RANK + 1)) : 0}%` }}
    >
      {date}
    </a>
  );
}

/** A month's calendar, Sunday first. Each day fills with honey as its rank rises. */
export function Month({ first, history }: { first: Day; history: History }): ReactNode {
  const isInMonth = (day: Day): boolean => day.slice(0, 7) === first.slice(0, 7);
  const weeks = Array.from({ length: 6 }, (_, week) =>
    WEEKDAYS.map((_name, column) => addDays(first, 7 * week + column - weekday(first))),
  ).filter((days) => days.some(isInMonth));
  return (
    <table className="month">
      <thead>
        <tr>
          {WEEKDAYS.map((name) => (
            <th scope="col" abbr={name} key={name}>
              {name.slice(0, 3)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((days) => (
          <tr key={days[0]}>
            {days.map((day) => (
              <td key={day}>{isInMonth(day) && <DayCell day={day} summary={history.get(day)} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
