import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { Figures } from '@/app/_site/frame/parts';
import { count } from '@/app/_site/text/format';
import { listOfNames } from '@/app/_site/text/names';
import type { SetPuzzle } from '@/lib/games/daily-game';
import type { ClassResults, ClassRow, MissedWord } from '@/lib/turma/class-results';
import { Ranking } from '../_standings/ranking';
import { setPuzzle } from '../actions';

const MISSED_SHOWN = 150;

const detailOf = ({ words, outOf, goal, clues, gaveUp }: ClassRow): string =>
  [
    `${words} de ${count(goal, 'palavra')}`,
    clues > 0 && count(clues, 'pista'),
    words === outOf ? 'achou todas' : words >= goal && 'cumpriu a meta',
    gaveUp && 'encerrou',
  ]
    .filter(Boolean)
    .join(' · ');

function Missed({ missed, players }: { missed: MissedWord[]; players: number }): ReactNode {
  return (
    <section className="stack">
      <h3>Palavras que faltaram</h3>
      <p className="soft">
        {missed.length === 0
          ? 'Nenhuma: quem jogou achou todas.'
          : 'As mais difíceis primeiro. A barra mostra quantos acharam. Toque para ver para quem faltou.'}
      </p>
      <ul className="missed-words">
        {missed.slice(0, MISSED_SHOWN).map(({ word, by }) => (
          <li key={word}>
            <details>
              <summary>
                <b translate="no">{word}</b>{' '}
                <span>
                  {by.length === players ? 'ninguém achou' : `faltou para ${by.length} de ${players}`}
                </span>
                <meter value={players - by.length} max={players} aria-hidden="true" />
              </summary>
              <p className="soft">{listOfNames(by.map(({ name }) => name))}</p>
            </details>
          </li>
        ))}
      </ul>
      {missed.length > MISSED_SHOWN && (
        <p className="soft">{`E mais ${count(missed.length - MISSED_SHOWN, 'palavra')}.`}</p>
      )}
    </section>
  );
}

type Props = { code: string; puzzle: SetPuzzle; href: string; results: ClassResults };

/** For the organiser alone. */
export function ClassScreen({ code, puzzle, href, results: { rows, absent, missed } }: Props): ReactNode {
  const mean = rows.reduce((sum, { words, goal }) => sum + Math.min(1, words / goal), 0) / rows.length;
  return (
    <>
      <div>
        <h2>
          <bdi translate="no">{puzzle.title}</bdi>
        </h2>
        <p className="soft">Já está na página da turma. Só você vê estes resultados.</p>
      </div>
      <Figures
        items={[
          ['Jogaram', `${rows.length}/${rows.length + absent.length}`],
          [
            puzzle.goal ? 'Cumpriram a meta' : 'Acharam todas',
            rows.filter(({ words, goal }) => words >= goal).length,
          ],
          ['Média de acertos', rows.length > 0 ? `${Math.round(100 * mean)}%` : '—'],
        ]}
      />
      {rows.length > 0 && <Ranking rows={rows.map((row) => ({ ...row, detail: detailOf(row) }))} me={-1} />}
      {absent.length > 0 && (
        <p className="soft">
          {`Ainda não ${absent.length > 1 ? 'jogaram' : 'jogou'}: ${listOfNames(absent.map(({ name }) => name))}.`}
        </p>
      )}
      {rows.length > 0 && missed && <Missed missed={missed} players={rows.length} />}
      {!missed && (
        <p className="note">
          As palavras que faltaram aparecem quando você encerrar este desafio
          {puzzle.lastDay && ' e o último dia tiver passado'}.
        </p>
      )}
      <Form action={setPuzzle} fields={{ codigo: code, desafio: puzzle.id }} className="row">
        <a className="button" href={href}>
          Abrir o desafio
        </a>
        <button className="button" type="submit" name="acao" value="retirar">
          Tirar da turma
        </button>
      </Form>
    </>
  );
}
