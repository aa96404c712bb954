import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_components/focused-heading';
import { Form } from '@/app/_components/form';
import type { Query } from '@/app/_text/url';
import type { Hints } from '@/lib/games/soletra/hints';
import { showHints, takeClue } from '../actions';
import { clueText } from './clue-text';

function Grid({ hints: { lengths, grid } }: { hints: Hints }): ReactNode {
  return (
    <table className="hint-grid">
      <thead>
        <tr>
          <th scope="col">Letras</th>
          {lengths.map((length) => (
            <th scope="col" key={length}>
              {length}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {grid.map(({ letter, counts }) => (
          <tr key={letter}>
            <th scope="row">{letter.toUpperCase()}</th>
            {counts.map((words, column) => (
              <td key={lengths[column]}>{words > 0 ? <b>{words}</b> : '·'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Props = { hints: Hints | null; fields: Query; back: string };

export function HintsScreen({ hints, fields, back }: Props): ReactNode {
  if (!hints) {
    return (
      <section className="message stack">
        <FocusedHeading>Quer uma ajudinha?</FocusedHeading>
        <p>As dicas mostram como começam as palavras que faltam e o tamanho delas.</p>
        <p className="note">Você não perde pontos. Ao compartilhar, o resultado diz “com dicas”.</p>
        <Form action={showHints} fields={fields} className="stack">
          <button className="button primary" type="submit">
            Mostrar dicas
          </button>
        </Form>
        <a className="button" href={back}>
          Voltar ao jogo
        </a>
      </section>
    );
  }
  return (
    <>
      <div>
        <FocusedHeading>Dicas</FocusedHeading>
        <p>{`Pangramas que faltam: ${hints.pangrams}`}</p>
      </div>
      <Form action={takeClue} fields={{ ...fields, pistas: String(hints.cluesTaken) }} className="stack">
        {hints.hasMoreClues && (
          <button className="button" type="submit">
            Revelar um começo
          </button>
        )}
        <div className="chips" role="status">
          {hints.clues.map((clue, order) => (
            <p className="clue" key={order}>
              {clueText(clue)}
            </p>
          ))}
        </div>
      </Form>
      <section className="panel stack">
        <h3>Por inicial e tamanho</h3>
        <Grid hints={hints} />
      </section>
      <section className="panel stack">
        <h3>Pelas duas primeiras letras</h3>
        <ul className="chips">
          {hints.starts.map(({ start, count }) => (
            <li key={start}>
              <b>{start.toUpperCase()}</b> × {count}
            </li>
          ))}
        </ul>
      </section>
      <a className="button primary docked" href={back}>
        Voltar ao jogo
      </a>
    </>
  );
}
