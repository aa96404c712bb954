import type { ReactNode } from 'react';
import { whatsAppAddress } from '@/app/_share/share-text';

export function SendStandings({ text }: { text: string }): ReactNode {
  return (
    <a className="button" href={whatsAppAddress(text)} target="_blank" rel="noreferrer">
      Mandar o placar no WhatsApp
    </a>
  );
}
