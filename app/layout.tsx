import type { Metadata, Viewport } from 'next';
import { Fragment, type ReactNode } from 'react';
import { CookieWatch } from '@/app/_site/forms/cookie-watch';
import { NamedSite } from '@/app/_site/frame/shell';
import { OfflineSupport } from '@/app/_site/offline/offline-support';
import { PlayedBy } from '@/app/_site/player/who-plays';
import { holdsCard, readDevice, whoPlays } from '@/app/_site/server/device';
import { hasCookie } from '@/app/_site/server/session';
import { siteName } from '@/app/_site/server/settings';
import { sectionMetadata } from '@/app/_site/share/metadata';
import { Styles } from '@/app/_site/styles/styles';
import { offeredFaces } from './_faces';
import { CardNote } from './entrar/leave-button';

// Every page carries its own CSP nonce, the 404 included.
export const dynamic = 'force-dynamic';

const DESCRIPTION = 'Jogos rápidos para o celular. Sem cadastro, sem anúncios e sem dinheiro de verdade.';

export async function generateMetadata(): Promise<Metadata> {
  return {
    ...(await sectionMetadata('varanda', siteName(), DESCRIPTION)()),
    // An SVG icon is drawn on the page's own thread, just as play begins.
    icons: { icon: '/icon-192.png', apple: '/apple-touch-icon.png' },
  };
}

export const viewport: Viewport = {
  colorScheme: 'light dark',
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#faf5e9' },
    { media: '(prefers-color-scheme: dark)', color: '#1b1712' },
  ],
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const device = await readDevice();
  return (
    <html lang="pt-BR" data-visit={device.visit && ''}>
      <body>
        <Styles sheet="base" />
        <NamedSite name={siteName()}>
          <PlayedBy who={whoPlays(device)}>
            {holdsCard(device) && <CardNote name={whoPlays(device)} />}
            {children}
          </PlayedBy>
        </NamedSite>
        <OfflineSupport />
        {offeredFaces().map(({ id, everyPage }) => everyPage && <Fragment key={id}>{everyPage}</Fragment>)}
        <CookieWatch hasCookie={await hasCookie()} />
      </body>
    </html>
  );
}
