import type { ReactNode } from 'react';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { count } from '@/app/_site/text/format';
import { withQuery } from '@/app/_site/text/url';
import { wasRefilled } from '@/lib/blackjack/rules/shoe';
import type { View } from '@/lib/blackjack/rules/view';
import { seedHash } from '@/lib/cards/shuffle';

export function ShoeScreen({ view: { shoe, retired }, back }: { view: View; back: string }): ReactNode {
  return (
    <>
      <FocusedHeading>Confira o embaralhamento</FocusedHeading>
      <p>
        A ordem das cartas sai de uma semente secreta. Você vê o lacre dela (o hash) desde a primeira carta, e
        a semente quando o sapato é trocado. Se os dois batem, ninguém mexeu na ordem no meio do jogo.
      </p>
      <section className="panel stack">
        <h3>{`Sapato ${shoe.number}, em uso`}</h3>
        <p>
          {shoe.hash ? (
            <>
              Lacre: <code translate="no">{shoe.hash}</code>
            </>
          ) : (
            'O lacre aparece com a primeira carta.'
          )}
        </p>
      </section>
      {retired.map((old) => (
        <section className="panel stack" key={old.number}>
          <h3>{`Sapato ${old.number}: ${count(old.dealt, 'carta dada', 'cartas dadas')}`}</h3>
          <p>
            Lacre: <code translate="no">{seedHash(old.seed)}</code>
          </p>
          <p>
            Semente: <code translate="no">{old.seed}</code>
          </p>
          <a
            className="button"
            href={withQuery('/blackjack/conferir', {
              semente: old.seed,
              descartes: wasRefilled(old) ? String(old.discards) : undefined,
            })}
          >
            Refazer a ordem
          </a>
        </section>
      ))}
      <a className="button primary docked" href={back}>
        Voltar à mesa
      </a>
    </>
  );
}
