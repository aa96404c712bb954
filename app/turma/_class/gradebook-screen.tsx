import type { ReactNode } from 'react';
import { siteStore } from '@/app/_site/server/store';
import { count, shortDate } from '@/app/_site/text/format';
import type { Day } from '@/lib/calendar/day';
import type { Attempt } from '@/lib/games/daily-game';
import { readGradebook } from '@/lib/turma/gradebook';
import { type Scene, spreadsheetPath, turmaPath } from '../scene';

const dayOverMonth = (day: Day): string => shortDate(day).slice(0, 5);

function AttemptCell({ attempt }: { attempt: Attempt | undefined }): ReactNode {
  if (!attempt) return <td className="not-started">não começou</td>;
  const { words, goal, points, clues } = attempt;
  return (
    <td className={words >= goal ? 'reached' : undefined}>
      <b>{`${words >= goal ? '✓ ' : ''}${words} de ${goal}`}</b>{' '}
      <small>{`${count(points, 'ponto')}${clues > 0 ? ` · ${count(clues, 'pista')}` : ''}`}</small>
    </td>
  );
}

/** For the organiser alone. The newest puzzle and week come first, so that they show without scrolling. */
export async function gradebookScreen(scene: Scene): Promise<ReactNode> {
  const { roster, lead, today } = scene;
  const { puzzles, mondays, rows } = await readGradebook(await siteStore(), roster, lead.game, today);
  return (
    <>
      <div className="gradebook-heading">
        <div>
          <h2>Boletim</h2>
          <p className="soft">{`As palavras achadas em cada desafio, e os pontos de cada semana no ${lead.name} do dia. Só você vê.`}</p>
        </div>
        <a className="button primary" href={spreadsheetPath(scene)}>
          Baixar planilha
        </a>
      </div>
      {rows.length === 0 ? (
        <p>Ainda não há mais ninguém na turma.</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <section className="gradebook" aria-label="Resultados por aluno" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th scope="col">Nome</th>
                {puzzles
                  .map(({ puzzle, setOn }, at) => (
                    <th scope="col" key={puzzle.id}>
                      <a href={turmaPath(scene, { ver: 'desafios', desafio: puzzle.id })}>
                        <bdi translate="no">{puzzle.title}</bdi>{' '}
                        <small>{`${dayOverMonth(setOn)}${puzzle.lastDay ? ` a ${dayOverMonth(puzzle.lastDay)}` : ''} · ${rows.filter(({ attempts }) => attempts[at]).length}/${rows.length} jogaram`}</small>
                      </a>
                    </th>
                  ))
                  .reverse()}
                {mondays.toReversed().map((monday) => (
                  <th scope="col" key={monday}>
                    Semana <small>{`de ${dayOverMonth(monday)}`}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ id, name, attempts, weekPoints }) => (
                <tr key={id}>
                  <th scope="row">
                    <bdi translate="no">{name}</bdi>
                  </th>
                  {attempts.map((attempt, at) => <AttemptCell attempt={attempt} key={at} />).reverse()}
                  {weekPoints.map((points, at) => <td key={at}>{points}</td>).reverse()}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}
