import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import type { Query } from '@/app/_site/text/url';
import type { Hints } from '@/lib/soletra/rules/hints';
import { showHints } from '../actions';

/** Lengths go down the side, since there may be many, and there are only seven letters. */
function Grid({ hints: { lengths, grid } }: { hints: Hints }): ReactNode {
  return (
    <table className="hint-grid">
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">Letras</span>
          </th>
          {grid.map(({ letter }) => (
            <th scope="col" translate="no" key={letter}>
              {letter.toUpperCase()}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lengths.map((length, row) => (
          <tr key={length}>
            <th scope="row">{length}</th>
            {grid.map(({ letter, counts }) => (
              <td key={letter}>{counts[row] ? <b>{counts[row]}</b> : '·'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Counts({ hints }: { hints: Hints }): ReactNode {
  return (
    <>
      <section className="panel stack">
        <div>
          <h3>Por inicial e tamanho</h3>
          <p className="soft">{`Pangramas que faltam: ${hints.pangrams}`}</p>
        </div>
        <Grid hints={hints} />
      </section>
      <section className="panel stack">
        <h3>Pelas duas primeiras letras</h3>
        <ul className="chips" translate="no">
          {hints.starts.map(({ start, count }) => (
            <li key={start}>
              <b>{start.toUpperCase()}</b> × {count}
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

type Props = { hints: Hints | null; fields: Query; back: string };

/** How the unfound words begin. A shared result says that it was seen, so it is shown only on request. */
export function HintsScreen({ hints, fields, back }: Props): ReactNode {
  return (
    <>
      <FocusedHeading>Como começam as que faltam</FocusedHeading>
      {hints ? (
        <Counts hints={hints} />
      ) : (
        <Form action={showHints} fields={fields} className="stack">
          <p>
            Veja as primeiras letras e o tamanho das palavras que faltam. Não custa pontos, mas conta como
            ajuda no resultado que você compartilha.
          </p>
          <button className="button primary" type="submit">
            Mostrar dicas
          </button>
        </Form>
      )}
      <a className="button docked" href={back}>
        Voltar ao jogo
      </a>
    </>
  );
}
