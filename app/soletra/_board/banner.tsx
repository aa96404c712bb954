import type { ReactNode } from 'react';
import { today } from '@/app/_site/server/clock';
import { siteOrigin } from '@/app/_site/server/request';
import { ShareButton } from '@/app/_site/share/share-button';
import { whatsAppAddress } from '@/app/_site/share/share-text';
import { shortDate } from '@/app/_site/text/format';
import { addDays } from '@/lib/calendar/day';
import type { CustomSource, Source } from '@/lib/soletra/words/source';
import { authorPath, puzzlePath, reportPath } from '../_puzzle/paths';

type Props<Shown> = { source: Shown; isOwn?: boolean };

/** Who made a custom puzzle, on the screens that do not need its link. */
export function Byline({ source: { id }, isOwn }: Props<CustomSource>): ReactNode {
  return (
    <a className="newer" href={isOwn ? authorPath(id) : reportPath(id)}>
      {isOwn ? 'Feito por você.' : 'Feito por um jogador.'} <u>{isOwn ? 'Conferir e editar' : 'Denunciar'}</u>
    </a>
  );
}

/** A new puzzle opens on its board, which has room for only one line about the key. The author's page has the offer. */
export const KeyReminder = ({ id }: { id: string }): ReactNode => (
  <a className="newer" href={`${authorPath(id)}#sua-chave`}>
    Não perca o seu desafio. <u>Guardar a chave</u>
  </a>
);

/** Above a past day, the way to today's. Above a custom puzzle, who made it and until when. Only its author gets its link. */
export async function Banner({ source, isOwn }: Props<Source>): Promise<ReactNode> {
  if (source.day === today()) return null;
  if (source.day !== null) {
    return (
      <a className="newer" href="/soletra?dia=hoje">
        {source.day === addDays(today(), -1)
          ? 'Já saiu um novo Soletra!'
          : `Soletra de ${shortDate(source.day)}.`}{' '}
        <u>Jogar o de hoje</u>
      </a>
    );
  }
  if (!isOwn)
    return (
      <p className="newer">
        <b>Feito por um jogador</b>
        {source.lastDay &&
          ` · ${today() > source.lastDay ? 'valia' : 'vale'} até ${shortDate(source.lastDay)}`}
      </p>
    );
  const address = (await siteOrigin()) + puzzlePath(source.id);
  return (
    <div className="own-link">
      <div>
        <a href={authorPath(source.id)}>Conferir e editar</a>
        <p className="address" id="own-address" translate="no">
          {address}
        </p>
      </div>
      <ShareButton text={address} textId="own-address" />
      <a
        className="button quiet"
        href={whatsAppAddress(`Soletra: ${source.title}\n${address}`)}
        target="_blank"
        rel="noreferrer"
      >
        WhatsApp
      </a>
    </div>
  );
}
