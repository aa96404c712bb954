import type { ReactNode } from 'react';
import { type Key, keyText } from '@/lib/player/key-words';
import { siteOrigin } from '../server/request';
import { siteName } from '../server/settings';
import { QrCode } from '../share/qr-code';
import { ShareButton } from '../share/share-button';
import { Styles } from '../styles/styles';

/** A key's words, its QR code and link, and the ways to send it to oneself. */
export async function ShownKey({ words }: { words: Key }): Promise<ReactNode> {
  const link = `${await siteOrigin()}/entrar#${keyText(words)}`;
  const message = `Minha chave (${siteName()}):\n${words.join(' ')}\n${link}`;
  return (
    <>
      <Styles sheet="player" />
      <div className="panel stack" id="key" translate="no">
        <p className="key">
          {words.map((word, at) => (
            <span key={at}>{`${word} `}</span>
          ))}
        </p>
        <QrCode text={link} label="QR code da sua chave" />
        <a className="key-link soft" href={link}>
          {link}
        </a>
      </div>
      <div className="share">
        {/* This opens the app itself. Its web address would carry the key to a server. */}
        <a className="button" href={`whatsapp://send?text=${encodeURIComponent(message)}`}>
          WhatsApp
        </a>
        <ShareButton text={message} textId="key" />
      </div>
    </>
  );
}
