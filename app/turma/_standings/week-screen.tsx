import type { ReactNode } from 'react';
import { count, dayAndMonth, WEEKDAYS } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import { addDays, type Day, mondayOf, weekday } from '@/lib/calendar/day';
import { daysOfWeek, firstOpenMonday, type WeekRow, weekStandings } from '@/lib/turma/standings';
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
  const [names, points] = [listOfNames(winners.map(({ name }) => name)), count(first.points, 'ponto')];
  const isMany = winners.length > 1;
  return (
    <p className="note">
      {addDays(day, -7) >= firstOpenMonday(Date.now())
        ? `${names} ${isMany ? 'estão' : 'está'} na frente na semana ${which}, com ${points}. Ela fecha ao meio-dia de segunda.`
        : `🏆 ${names} ${isMany ? 'venceram' : 'venceu'} a semana ${which}, com ${points}.`}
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
  const isProvisional = !isUnderWay && monday >= firstOpenMonday(Date.now());
  const occasion = `Semana de ${dayAndMonth(monday)}${isProvisional ? ' (provisório)' : ''}`;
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
        <Ranking
          rows={rows.map((row) => ({
            ...row,
            detail: (
              <>
                <Days row={row} days={days} />
                {rows.some((other) => other.points === row.points && other.help !== row.help) &&
                  count(row.help, 'pista')}
              </>
            ),
          }))}
          me={me.id}
        />
      ) : (
        <p className="panel">
          {isUnderWay
            ? 'Ninguém pontuou ainda. A semana é de quem chegar primeiro!'
            : 'Ninguém pontuou nesta semana.'}
        </p>
      )}
      {lastWinner(scene)}
      <p className="soft">
        A semana vai de segunda a domingo, e fecha na segunda ao meio-dia. Só contam as palavras achadas no
        próprio dia. No empate, ganha quem usou menos pistas.
      </p>
      {rows.length > 0 && <SendStandings text={standingsMessage(scene, occasion, rows)} />}
    </>
  );
}
