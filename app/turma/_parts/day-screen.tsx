import type { ReactNode } from 'react';
import { listOfNames } from '@/app/_cards/names';
import { dayAndMonth } from '@/app/_text/dates';
import { count } from '@/app/_text/format';
import { puzzlePath } from '@/app/soletra/_parts/paths';
import { rankName } from '@/app/soletra/_parts/rank-names';
import { addDays } from '@/lib/calendar/day';
import { dailySource } from '@/lib/content/source';
import { answersOf } from '@/lib/games/soletra/puzzle';
import { rankProgress } from '@/lib/games/soletra/ranks';
import { pointsOf } from '@/lib/games/soletra/score';
import type { DayRow } from '@/lib/turma/standings';
import { withChallenge } from './challenge-column';
import { Finders } from './finders';
import { standingsMessage } from './message';
import { Ranking } from './ranking';
import { pathOn, type Scene, standingsOn } from './scene';
import { SendStandings } from './send-standings';
import { Stepper } from './stepper';

const detailOf = ({ points, words, pangrams, clues }: DayRow, totalPoints: number): string =>
  [
    rankName(rankProgress(points, totalPoints).rank),
    count(words, 'palavra'),
    pangrams > 0 && count(pangrams, 'pangrama'),
    clues > 0 && count(clues, 'pista'),
  ]
    .filter(Boolean)
    .map((part) => String(part).replaceAll(' ', '\u00a0'))
    .join(' · ');

function Together({ found, total }: { found: number; total: number }): ReactNode {
  const left = total - found;
  return (
    <section className={left === 0 ? 'panel together met' : 'panel together'}>
      <h3>{`Juntos: ${found}/${total}`}</h3>
      <p>
        {left === 0
          ? '🎉 A turma achou todas as palavras!'
          : `${left === 1 ? 'Falta' : 'Faltam'} ${left} para a turma fechar a colmeia.`}
      </p>
      <div aria-hidden="true">
        {Array.from({ length: total }, (_, nth) => (
          <i className={nth < found ? 'full' : undefined} key={nth} />
        ))}
      </div>
    </section>
  );
}

/** A function and not a component, so that a damaged result reaches `guardedPage`. */
export function dayScreen(scene: Scene): ReactNode {
  const { day, today, firstDay, me } = scene;
  const answers = answersOf(dailySource(day).puzzle);
  const { rows, absent: wordless, together, finders } = standingsOn(scene, day);
  const ranked = withChallenge(
    scene,
    rows.map((row) => ({ ...row, detail: detailOf(row, pointsOf(answers)) })),
    wordless,
  );
  const absent = wordless.filter(({ id }) => !ranked.some((row) => row.id === id));
  const isToday = day === today;
  const hasPlayed = rows.some(({ id }) => id === me.id);
  const waiting =
    absent.length > 1
      ? isToday
        ? 'Ainda não jogaram'
        : 'Não jogaram'
      : isToday
        ? 'Ainda não jogou'
        : 'Não jogou';
  return (
    <>
      <Stepper
        title={isToday ? `Hoje, ${dayAndMonth(day)}` : dayAndMonth(day)}
        back={day > firstDay ? { href: pathOn(scene, addDays(day, -1)), label: 'Dia anterior' } : null}
        on={isToday ? null : { href: pathOn(scene, addDays(day, 1)), label: 'Dia seguinte' }}
      />
      <Together found={together} total={answers.length} />
      {ranked.length > 0 && <Ranking rows={ranked} me={me.id} />}
      {isToday && ranked.some(({ aside }) => aside) && scene.challenges(me, day) === undefined && (
        <a className="button quiet" href="/blackjack/desafio">
          Fazer o desafio do Blackjack
        </a>
      )}
      {absent.length > 0 && (
        <p className="soft">{`${waiting}: ${listOfNames(absent.map(({ name }) => name))}.`}</p>
      )}
      {rows.length > 0 && (
        <SendStandings
          text={standingsMessage(
            scene,
            `Soletra de ${dayAndMonth(day)}`,
            rows,
            `🐝 Juntos: ${together}/${answers.length}`,
          )}
        />
      )}
      {finders ? (
        <Finders finders={finders} me={me.id} />
      ) : (
        <>
          <p className="soft">Quando você encerrar este dia, verá aqui quem achou cada palavra.</p>
          <a className="button primary docked" href={puzzlePath(day)}>
            {hasPlayed ? 'Continuar jogando' : isToday ? 'Jogar o de hoje' : 'Jogar este dia'}
          </a>
        </>
      )}
    </>
  );
}
