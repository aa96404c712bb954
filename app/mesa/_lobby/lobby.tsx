import type { ReactNode } from 'react';
import { MoveButton } from '@/app/_cards/buttons';
import { TURN_REFUSALS, tooFewText } from '@/app/_cards/card-face';
import { SeatFace } from '@/app/_cards/seat-name';
import { type Venue, venueAddress } from '@/app/_cards/venue';
import { cardFace } from '@/app/_faces';
import { Fault } from '@/app/_site/frame/parts';
import { siteOrigin } from '@/app/_site/server/request';
import { QrCode } from '@/app/_site/share/qr-code';
import { ShareText } from '@/app/_site/share/share-text';
import { isolated } from '@/app/_site/text/names';
import { textFor } from '@/app/_site/text/url';
import type { TableView } from '@/lib/cards/table/view';
import { spacedCode } from '@/lib/share/code';
import { AutoRefresh, RefreshButton } from '../_refresh/refresh';
import { Choices } from './choices';
import { CommandForm, Unstall } from './command-form';
import { Join } from './join';

type Props = { venue: Venue; table: TableView };

const BOT_TAGS = { easy: 'fácil', strong: 'forte' };

function Seats({ venue, table: { seats, me, game, isFull } }: Props): ReactNode {
  const { most, bots } = cardFace(game).game.seatLimits;
  const tool = (name: string, label: string, symbol: string): ReactNode => (
    <button className="tool" type="submit" name="acao" value={name} aria-label={label} title={label}>
      {symbol}
    </button>
  );
  return (
    <CommandForm venue={venue} className="panel stack">
      <h2 aria-live="polite">{`Na mesa: ${seats.length} de ${most}`}</h2>
      <ol className="members">
        {seats.map(({ id, name, bot, isHost, skipped }, index) => (
          <li key={id}>
            <p>
              <SeatFace name={name} bot={bot} />
              <bdi translate="no">{name}</bdi>{' '}
              <span className="soft">
                {[id === me?.id && 'você', isHost && 'organiza', skipped && 'ausente', bot && BOT_TAGS[bot]]
                  .filter(Boolean)
                  .join(', ')}
              </span>
            </p>
            {me?.isHost && index > 0 && tool(`subir-${id}`, `Subir ${isolated(name)}`, '↑')}
            {me?.isHost && id !== me.id && tool(`remover-${id}`, `Remover ${isolated(name)}`, '✕')}
          </li>
        ))}
      </ol>
      {me?.isHost && bots && !isFull && (
        <div className="row">
          <MoveButton name="robo-facil" look="quiet">
            + Robô fácil
          </MoveButton>
          <MoveButton name="robo-forte" look="quiet">
            + Robô forte
          </MoveButton>
        </div>
      )}
    </CommandForm>
  );
}

/** Who is at the table and how to join it: the whole page before the start, and a side screen after. */
export async function Lobby({ venue, table, code }: Props & { code: string }): Promise<ReactNode> {
  const { me, match, seats } = table;
  const { title, game } = cardFace(table.game);
  const hasStarted = match !== null;
  const isAlone = me !== null && seats.length === 1 && !hasStarted;
  const address = `${await siteOrigin()}/mesa/${code}`;
  const invitationText = `Vem jogar ${title} comigo!\n${address}`;
  const refusals = { ...TURN_REFUSALS, 'too-few-players': tooFewText(game.seatLimits.fewest) };
  const refusal = textFor(refusals, venue.query.aviso);
  return (
    <>
      <section className="cloth table-code">
        <p>Código da mesa</p>
        <h2 translate="no">{spacedCode(code)}</h2>
      </section>
      {refusal && <Fault>{refusal}</Fault>}
      {!me && <Join venue={venue} table={table} />}
      {isAlone && <ShareText text={invitationText} />}
      {seats.length > 0 && <Seats venue={venue} table={table} />}
      <div className="stack">
        {!hasStarted && <Choices venue={venue} table={table} />}
        {me?.isHost && !hasStarted && (
          <CommandForm venue={venue}>
            <MoveButton name="comecar" look="primary">
              Começar
            </MoveButton>
          </CommandForm>
        )}
        {me && !me.isHost && !hasStarted && <p className="note">Esperando quem organiza a mesa começar.</p>}
        <Unstall venue={venue} table={table} />
        {hasStarted ? (
          <a className="button primary" href={venueAddress(venue)}>
            Voltar à mesa
          </a>
        ) : (
          <div className="row extras" data-refresh>
            <RefreshButton venue={venue} /> <AutoRefresh venue={venue} table={table} />
          </div>
        )}
      </div>
      <section className="stack">
        <h2>Chame os amigos</h2>
        {!isAlone && <ShareText text={invitationText} />}
        <QrCode text={address} label="QR code da mesa" />
      </section>
      {me && (
        <CommandForm venue={venue}>
          {hasStarted && !table.hasEnded && game.seatsChange === 'at-the-rematch' && (
            <p className="soft">Quem sai e perde o começo de uma rodada só volta a jogar na revanche.</p>
          )}
          <MoveButton name="sair">Sair da mesa</MoveButton>
          {me.isHost && (
            <details className="closing">
              <summary className="button quiet">Acabar para todos…</summary>
              <p className="note bad">Ninguém mais joga nesta mesa. Não dá para desfazer.</p>
              <MoveButton name="fechar">Encerrar mesa</MoveButton>
            </details>
          )}
        </CommandForm>
      )}
    </>
  );
}
