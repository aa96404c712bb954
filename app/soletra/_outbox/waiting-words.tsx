'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { beforePlayerChange } from '@/app/_site/browser/player-change';
import { browserPhone, type Loss, type Phone } from './phone';

const GONE = 'o desafio não está mais no ar';

const REASONS: Record<Loss, string> = {
  deleted: 'o desafio foi apagado',
  'taken-down': GONE,
  missing: GONE,
  player: 'o jogo deste aparelho foi apagado, desconectado ou trocado',
  ended: 'o jogo já tinha sido encerrado',
  unlisted: 'fora da lista de palavras válidas',
  inflected: 'plurais e verbos conjugados não contam como extras',
};

/** The words themselves are not named, because the device may now be another player's. */
const lossText = (losses: Loss[]): string =>
  `${losses.length === 1 ? '1 palavra não foi salva' : `${losses.length} palavras não foram salvas`}: ${[
    ...new Set(losses.map((loss) => REASONS[loss])),
  ].join('; ')}.`;

/** Where storage is blocked, only the outbox's own phone knows what happened on this page. */
const phone = (): Phone => window.soletraOutbox?.phone ?? browserPhone;

const sendAll = async (): Promise<boolean> =>
  phone().waiting().length === 0 || (await import('./page-outbox')).pageOutbox().sync();

/** On every page: sends the words that were left waiting, and reports any that the server did not store. */
export function WaitingWords(): ReactNode {
  const router = useRouter();
  const [losses, setLosses] = useState<Loss[]>();

  useEffect(() => {
    const read = (): void => setLosses(phone().kept().losses);
    read();
    for (const type of ['soletra-reply', 'storage']) addEventListener(type, read);
    return () => {
      for (const type of ['soletra-reply', 'storage']) removeEventListener(type, read);
    };
  }, []);

  useEffect(() => {
    // A board sends its own.
    if (phone().waiting().length === 0 || window.soletraOutbox) return;
    import('./page-outbox')
      .then(({ pageOutbox }) => {
        pageOutbox().subscribe((receipt) => Object.keys(receipt?.verdicts ?? {}).length && router.refresh());
        return pageOutbox().sync();
      })
      .catch(() => {});
  }, [router]);

  useEffect(() => beforePlayerChange(sendAll), []);

  function dismiss(): void {
    phone().setLosses([]);
    setLosses([]);
  }

  return losses?.length ? (
    <div className="toast stack" role="alert">
      <p>{lossText(losses)}</p>
      <button className="button primary" type="button" onClick={dismiss}>
        Entendi
      </button>
    </div>
  ) : null;
}
