import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import type { FormAction } from '@/app/_site/forms/resilient-form';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { type Query, withQuery } from '@/app/_site/text/url';
import type { Hints } from '@/lib/soletra/rules/hints';
import type { Notes } from '@/lib/soletra/rules/notes';
import { askClue, showHints, takeClue } from '../actions';
import { ClueText } from './clue-text';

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

type ButtonProps = { action: FormAction; fields: Query; isMain?: boolean; children: string };

function HintButton({ action, fields, isMain, children }: ButtonProps): ReactNode {
  return (
    <Form action={action} fields={fields} className="stack">
      <button className={isMain ? 'button primary' : 'button'} type="submit">
        {children}
      </button>
    </Form>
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

type Props = { hints: Hints | null; notes: Notes; hasMore: boolean; fields: Query; back: string };

export function HintsScreen({ hints, notes, hasMore, fields, back }: Props): ReactNode {
  const next = { ...fields, pistas: String(notes.cluesTaken) };
  return (
    <>
      <section className="stack">
        <FocusedHeading>Dicas</FocusedHeading>
        {!hasMore ? (
          <p className="note">Você já tem a pista de todas as palavras que faltam.</p>
        ) : (
          <HintButton action={askClue} fields={{ ...next, ver: 'dicas' }} isMain>
            Pedir uma pista
          </HintButton>
        )}
        <p className="soft">
          A pista descreve uma palavra que falta, como nas cruzadas. Você também pode{' '}
          <a href={withQuery(back, { ver: 'lista' })}>escolher a palavra na lista</a>. Nada disso custa
          pontos, mas aparece no resultado que você compartilha.
        </p>
      </section>
      {hints && hasMore && (
        <HintButton action={takeClue} fields={next}>
          Revelar um começo
        </HintButton>
      )}
      <div className="taken" role="status">
        {[...notes.clues].reverse().map((clue) => (
          <ClueText clue={clue} key={clue.place} />
        ))}
      </div>
      {hints ? (
        <Counts hints={hints} />
      ) : (
        <section className="panel stack">
          <h3>Prefere só um empurrão?</h3>
          <p className="soft">Veja como começam as palavras que faltam e o tamanho delas.</p>
          <HintButton action={showHints} fields={fields}>
            Mostrar dicas
          </HintButton>
        </section>
      )}
      <a className="button docked" href={back}>
        Voltar ao jogo
      </a>
    </>
  );
}
