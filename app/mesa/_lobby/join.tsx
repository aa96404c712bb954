import type { ReactNode } from 'react';
import { MoveButton } from '@/app/_cards/buttons';
import { moveFields, type Venue, venueAddress } from '@/app/_cards/venue';
import { cardFace } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { isolated } from '@/app/_site/text/names';
import type { TableView } from '@/lib/cards/table/view';
import { joinTable } from '../actions';
import { TABLE_REFUSALS } from '../words';
import { InviteButton } from './invite-button';

export function NewTableButton({ table: { game, options } }: { table: TableView }): ReactNode {
  return <InviteButton game={game} options={cardFace(game).optionFields(options)} label="Criar nova mesa" />;
}

/** Shows a spectator the form to join, or the reason why they cannot. */
export function Join({ venue, table }: { venue: Venue; table: TableView }): ReactNode {
  if (table.watching === 'removed') return <p className="waiting">{TABLE_REFUSALS.removed}</p>;
  if (!table.hasSeatToOffer) {
    return (
      <>
        <p className="waiting">A mesa está cheia, mas dá para assistir.</p>
        <NewTableButton table={table} />
      </>
    );
  }
  const { aviso, nome } = venue.query;
  if (aviso === 'name-was-here' && nome) {
    return (
      <Form action={joinTable} fields={{ ...moveFields(venue), nome }} className="stack">
        <p className="note" role="alert">{`${isolated(nome)} já tem um lugar nesta mesa. É você?`}</p>
        <div className="row">
          <MoveButton name="sou-eu" look="primary">
            Sou eu
          </MoveButton>
          <a className="button" href={venueAddress(venue)}>
            Usar outro nome
          </a>
        </div>
      </Form>
    );
  }
  return (
    <Form action={joinTable} fields={moveFields(venue)} className="with-button">
      <label className="field">
        {table.watching === 'host' ? 'A mesa é sua! Seu nome' : 'Seu nome, para jogar'}
        <input
          className="input"
          name="nome"
          defaultValue={venue.query.nome ?? table.formerName ?? ''}
          autoComplete="given-name"
        />
      </label>
      <button className="button primary" type="submit">
        Entrar
      </button>
    </Form>
  );
}
