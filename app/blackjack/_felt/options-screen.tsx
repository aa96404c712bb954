import type { ReactNode } from 'react';
import type { Scene } from '@/app/_cards/card-face';
import { venueAddress } from '@/app/_cards/venue';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { count } from '@/app/_site/text/format';
import { withQuery } from '@/app/_site/text/url';
import { type Shoe, wasRefilled } from '@/lib/blackjack/rules/shoe';
import type { View } from '@/lib/blackjack/rules/view';
import { seedHash } from '@/lib/cards/shuffle';
import { CHALLENGE_PATH } from '../paths';
import { TrainingSwitches } from './training';

const Code = ({ label, text }: { label: string; text: string }): ReactNode => (
  <p>
    {`${label}: `}
    <code translate="no">{text}</code>
  </p>
);

function RetiredShoe({ shoe }: { shoe: Shoe }): ReactNode {
  const discards = wasRefilled(shoe) ? String(shoe.discards) : undefined;
  return (
    <section className="panel stack">
      <h3>{`Monte ${shoe.number}: ${count(shoe.dealt, 'carta dada', 'cartas dadas')}`}</h3>
      <Code label="Lacre" text={seedHash(shoe.seed)} />
      <Code label="Semente" text={shoe.seed} />
      <a
        className="button"
        href={withQuery('/blackjack/conferir', { semente: shoe.seed, descartes: discards })}
      >
        Refazer a ordem
      </a>
    </section>
  );
}

/** What is not needed to play a hand: training, the shoe, and the proof of its shuffle. */
export function OptionsScreen({ view, venue, isOver }: Scene<View>): ReactNode {
  const { shoe, retired, me, seats } = view;
  const isInPlay = !isOver && !venue.friends?.isClosed;
  return (
    <>
      <FocusedHeading>{isInPlay ? 'Opções' : 'Confira o embaralhamento'}</FocusedHeading>
      {isInPlay && me && (
        <TrainingSwitches venue={venue} me={me} isNamed={!venue.friends && seats.length > 1} />
      )}
      {isInPlay && !venue.friends && (
        <a className="button" href={CHALLENGE_PATH}>
          Desafio do dia
        </a>
      )}
      <section className="panel stack">
        {isInPlay && <h3>{`${count(shoe.left, 'carta')} no monte`}</h3>}
        <p>
          O monte tem quatro baralhos. A ordem das cartas sai de um código secreto, a semente, que aparece
          aqui quando o monte é trocado. Até lá você vê só o lacre, calculado a partir dela. Se os dois
          combinam, ninguém mexeu nas cartas.
        </p>
        {isInPlay &&
          (shoe.hash ? (
            <Code label="Lacre" text={shoe.hash} />
          ) : (
            <p>O lacre aparece com a primeira carta.</p>
          ))}
      </section>
      {retired.map((old) => (
        <RetiredShoe shoe={old} key={old.number} />
      ))}
      <a className="button primary docked" href={venueAddress(venue)}>
        Voltar à mesa
      </a>
    </>
  );
}
