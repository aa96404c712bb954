'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { useSiteName } from '../frame/shell';
import { claimInstallOffer, endInstallOffer } from './days-played';

type InstallPrompt = Event & { prompt(): Promise<unknown> };

const isPrompt = (event: Event): event is InstallPrompt => 'prompt' in event;

/** Only iOS has this property, which is false in the browser and true on the home screen. */
const isIosBrowser = (): boolean =>
  'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** Shown once, where the browser can install: with its own prompt, or on iOS with the way to do it. An installed app on iOS may start with no cookies, so the key is offered first. */
export function InstallOffer({ keyOffer }: { keyOffer: ReactNode }): ReactNode {
  const site = useSiteName();
  const [offer, setOffer] = useState<InstallPrompt | 'by-hand' | null>(null);

  useEffect(() => {
    if (isIosBrowser() && claimInstallOffer()) setOffer('by-hand');
    function onPrompt(event: Event): void {
      if (isPrompt(event) && claimInstallOffer()) setOffer(event);
    }
    addEventListener('beforeinstallprompt', onPrompt);
    return () => removeEventListener('beforeinstallprompt', onPrompt);
  }, []);

  if (!offer) return null;
  function close(): void {
    endInstallOffer();
    setOffer(null);
  }
  return (
    <aside className="panel stack docked install" aria-labelledby="install-title">
      <h2 id="install-title">{`${site} na tela inicial`}</h2>
      {offer === 'by-hand' && keyOffer}
      {offer === 'by-hand' ? (
        <p>
          Toque em <b>Compartilhar</b>, no menu do navegador, e depois em <b>Adicionar à Tela de Início</b>.
          Se abrir sem o seu jogo, entre com a sua chave.
        </p>
      ) : (
        <p>Abre com um toque e quase não ocupa espaço.</p>
      )}
      <div className="row">
        <button className="button quiet" type="button" onClick={close}>
          {offer === 'by-hand' ? 'Entendi' : 'Dispensar'}
        </button>
        {offer !== 'by-hand' && (
          <button className="button quiet" type="button" onClick={() => offer.prompt().then(close, close)}>
            Instalar
          </button>
        )}
      </div>
    </aside>
  );
}
