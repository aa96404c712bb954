import type { ReactNode } from 'react';
import { count, dayAndMonth, WEEKDAYS } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import { addDays, type Day, mondayOf, weekday } from '@/lib/calendar/day';
import { daysOfWeek, type WeekRow, weekStandings } from '@/lib/turma/standings';
import { pathOn, type Scene } from '../scene';
import { SendStandings, standingsMessage } from './message';
import { Ranking, Stepper } from './ranking';

/** Who won the week before the scene's, if anyone played it. */
export function lastWinner({ lead, roster, results, day, today }: Scene): ReactNode {
  const winners = weekStandings(lead.game, roster.members, results, addDays(day, -7)).filter(
    ({ position }) => position === 1,
  );
  const [first] = winners;
  if (!first) return null;
  const which = mondayOf(day) === mondayOf(today) ? 'passada' : 'anterior';
  return (
    <p className="note">
      {`🏆 ${listOfNames(winners.map(({ name }) => name))} ${winners.length > 1 ? 'venceram' : 'venceu'} a semana ${which}, com ${count(first.points, 'ponto')}.`}
    </p>
  );
}

function Days({ row: { byDay }, days }: { row: WeekRow; days: Day[] }): ReactNode {
  const names = days.map((day) => WEEKDAYS[weekday(day)] ?? '');
  return (
    <span
      className="week-days"
      translate="no"
      role="img"
      aria-label={`Jogou ${count(byDay.filter(Boolean).length, 'dia')}`}
    >
      {names.map((name, nth) => (
        <i className={byDay[nth] ? 'full' : undefined} title={`${name}: ${byDay[nth]}`} key={name}>
          {name.charAt(0).toUpperCase()}
        </i>
      ))}
    </span>
  );
}

export function weekScreen(scene: Scene): ReactNode {
  const { lead, roster, results, day, today, firstDay, me } = scene;
  const [monday, days] = [mondayOf(day), daysOfWeek(day)];
  const rows = weekStandings(lead.game, roster.members, results, day);
  const isUnderWay = monday === mondayOf(today);
  const occasion = `Semana de ${dayAndMonth(monday)}`;
  const next = addDays(monday, 7);
  return (
    <>
      <Stepper
        title={isUnderWay ? 'Esta semana' : occasion}
        back={
          monday > firstDay
            ? { href: pathOn(scene, addDays(monday, -1), 'semana'), label: 'Semana anterior' }
            : null
        }
        on={
          isUnderWay
            ? null
            : {
                href: pathOn(scene, next === mondayOf(today) ? today : next, 'semana'),
                label: 'Semana seguinte',
              }
        }
      />
      {rows.length > 0 ? (
        <Ranking rows={rows.map((row) => ({ ...row, detail: <Days row={row} days={days} /> }))} me={me.id} />
      ) : (
        <p className="panel">
          {isUnderWay
            ? 'Ninguém pontuou ainda. A semana é de quem chegar primeiro!'
            : 'Ninguém pontuou nesta semana.'}
        </p>
      )}
      {lastWinner(scene)}
      <p className="soft">A semana vai de segunda a domingo. Só contam as palavras achadas no próprio dia.</p>
      {rows.length > 0 && <SendStandings text={standingsMessage(scene, occasion, rows)} />}
    </>
  );
}
