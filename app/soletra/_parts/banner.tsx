import type { ReactNode } from 'react';
import { today } from '@/app/_server/clock';
import { siteOrigin } from '@/app/_server/origin';
import { ShareButton } from '@/app/_share/share-button';
import { whatsAppAddress } from '@/app/_share/share-text';
import { shortDate } from '@/app/_text/dates';
import { addDays } from '@/lib/calendar/day';
import type { Source } from '@/lib/content/source';
import { puzzlePath } from './paths';

/** Above a past day, the way to today's. Above somebody's own puzzle, its link. */
export async function Banner({ source }: { source: Source }): Promise<ReactNode> {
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
  const address = (await siteOrigin()) + puzzlePath(source.id);
  return (
    <div className="own-link">
      <p className="address" id="own-address">
        {address}
      </p>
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
