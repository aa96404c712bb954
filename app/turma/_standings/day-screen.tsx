import type { ReactNode } from 'react';
import type { DailyFace } from '@/app/_site/face';
import { dayAndMonth } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import { addDays } from '@/lib/calendar/day';
import type { DayRow, Named } from '@/lib/turma/standings';
import { mustAnswer, pathOn, type Scene, standingsOn } from '../scene';
import { Finders } from './finders';
import { SendStandings, standingsMessage } from './message';
import { Ranking, type RankingRow, Stepper } from './ranking';

/** A daily game that does not lead the turma, with the rows of those who have played it. */
type Column = { face: DailyFace; rows: DayRow[] };

function Together({
  found,
  total,
  words,
}: {
  found: number;
  total: number;
  words: NonNullable<DailyFace['goal']>;
}): ReactNode {
  const left = total - found;
  return (
    <section className={left === 0 ? 'panel together met' : 'panel together'}>
      <h3>{`Juntos: ${found}/${total}`}</h3>
      <p>
        {left === 0
          ? `🎉 ${words.met}`
          : `${left === 1 ? 'Falta' : 'Faltam'} ${left} para a turma ${words.what}.`}
      </p>
      <div aria-hidden="true">
        {Array.from({ length: total }, (_, nth) => (
          <i className={nth < found ? 'full' : undefined} key={nth} />
        ))}
      </div>
    </section>
  );
}

/** Adds the columns to the leading game's rows, and a row for each member who played only another game. */
function withColumns({ day }: Scene, rows: RankingRow[], absent: Named[], columns: Column[]): RankingRow[] {
  const all = [...rows];
  for (const { face, rows: played } of columns)
    for (const { id, name } of played)
      if (absent.some((member) => member.id === id) && !all.some((row) => row.id === id))
        all.push({ id, name, position: null, points: 0, detail: `Só o ${face.name}` });
  return all.map((row) => ({
    ...row,
    aside: columns.map(({ face, rows: played }) => {
      const own = played.find(({ id }) => id === row.id);
      return (
        <b className="challenge" key={face.game.id}>
          {own ? face.resultText(own.result, day) : '–'} <small>{`${face.caption ?? face.name} `}</small>
        </b>
      );
    }),
  }));
}

function absentText(absent: Named[], isToday: boolean): string {
  const verb = absent.length > 1 ? 'jogaram' : 'jogou';
  return `${isToday ? 'Ainda não' : 'Não'} ${verb}: ${listOfNames(absent.map(({ name }) => name))}.`;
}

/** A function and not a component, so that an error in reading a result reaches `guardedPage`. */
export function dayScreen(scene: Scene): ReactNode {
  const { lead, others, day, today, firstDay, me } = scene;
  const { rows, absent: notInLead, goal } = standingsOn(lead, scene, day);
  const columns = others
    .map((face) => ({ face, rows: standingsOn(face, scene, day).rows }))
    .filter((column) => column.rows.length > 0);
  const leading = rows.map(({ result, ...row }) => ({ ...row, detail: lead.resultText(result, day) }));
  const ranked = withColumns(scene, leading, notInLead, columns);
  const absent = notInLead.filter(({ id }) => !ranked.some((row) => row.id === id));
  const isToday = day === today;
  const hasPlayed = (played: DayRow[]): boolean => played.some(({ id }) => id === me.id);
  const goalLine = goal && lead.goal && `${lead.goal.emoji} Juntos: ${goal.found}/${goal.total}`;
  return (
    <>
      <Stepper
        title={isToday ? `Hoje, ${dayAndMonth(day)}` : dayAndMonth(day)}
        back={day > firstDay ? { href: pathOn(scene, addDays(day, -1)), label: 'Dia anterior' } : null}
        on={isToday ? null : { href: pathOn(scene, addDays(day, 1)), label: 'Dia seguinte' }}
      />
      {goal && lead.goal && <Together found={goal.found} total={goal.total} words={lead.goal} />}
      {ranked.length > 0 && <Ranking rows={ranked} me={me.id} />}
      {columns.map(
        ({ face, rows: played }) =>
          isToday &&
          !hasPlayed(played) && (
            <a className="button quiet" href={face.path(day)} key={face.game.id}>{`Fazer o ${face.name}`}</a>
          ),
      )}
      {absent.length > 0 && <p className="soft">{absentText(absent, isToday)}</p>}
      {rows.length > 0 && (
        <SendStandings
          text={standingsMessage(scene, `${lead.name} de ${dayAndMonth(day)}`, rows, goalLine)}
        />
      )}
      {goal?.finders ? (
        <Finders finders={goal.finders} me={me.id} />
      ) : (
        <>
          {goal && !me.hasNoRow && (
            <p className="soft">Quando você encerrar este dia, verá aqui quem achou cada palavra.</p>
          )}
          <a
            className={mustAnswer(scene) || me.hasNoRow ? 'button' : 'button primary docked'}
            href={lead.path(day)}
          >
            {hasPlayed(rows) ? 'Continuar jogando' : isToday ? 'Jogar o de hoje' : 'Jogar este dia'}
          </a>
        </>
      )}
    </>
  );
}
