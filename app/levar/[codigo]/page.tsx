import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Countdown } from '@/app/_site/frame/countdown';
import { FocusedHeading } from '@/app/_site/frame/focused-heading';
import { MessagePage } from '@/app/_site/frame/message-page';
import { Shell } from '@/app/_site/frame/shell';
import { guardedPage } from '@/app/_site/server/page';
import { siteOrigin } from '@/app/_site/server/request';
import { currentPlayer } from '@/app/_site/server/session';
import { currentSite } from '@/app/_site/server/store';
import { QrCode } from '@/app/_site/share/qr-code';
import { ShareText } from '@/app/_site/share/share-text';
import { viewPlayer } from '@/lib/player/player';
import { readTransfer, TRANSFER_MINUTES, transferState } from '@/lib/player/transfer';
import { MergeScreen } from './merge-screen';

export const metadata: Metadata = { title: 'Levar para outro aparelho', robots: { index: false } };

const deadLink = (title: string, reason: string): ReactNode => (
  <MessagePage title={title}>
    <p>{`${reason} Gere outro no aparelho onde está o seu jogo.`}</p>
    <a className="button primary" href="/levar">
      Gerar outro link
    </a>
  </MessagePage>
);

const joined = (): ReactNode => (
  <MessagePage title="Os aparelhos já jogam juntos">
    <p>Este link já foi usado. Para mais um aparelho, gere outro.</p>
    <a className="button primary" href="/">
      Jogar
    </a>
    <a className="button" href="/levar">
      Gerar outro link
    </a>
  </MessagePage>
);

const invitation = (link: string, msLeft: number): ReactNode => (
  <Shell subtitle="Levar para outro aparelho">
    <div>
      <FocusedHeading>Abra no outro aparelho</FocusedHeading>
      <p className="soft">
        Aponte a câmera ou use “Abrir no navegador”.{' '}
        <Countdown msLeft={msLeft} before="Vale por mais" done="Este link expirou." />
      </p>
    </div>
    <QrCode text={link} label="QR code do link particular" />
    <ShareText text={link} />
    <p className="note">Mande só para você: quem abrir passa a jogar como você.</p>
  </Shell>
);

// Both devices use the same address, so an in-app browser's "open in browser" is enough to move a player.
export default guardedPage(async ({ params: { codigo = '' } }) => {
  const transfer = await readTransfer(await currentSite(), codigo, Date.now());
  if (!transfer)
    return deadLink(
      'Este link expirou',
      `Ele vale por ${TRANSFER_MINUTES} minutos e precisa chegar inteiro.`,
    );
  const player = await currentPlayer();
  const [maker, own] = await Promise.all([
    viewPlayer(transfer.maker, 'all'),
    player && viewPlayer(player, 'all'),
  ]);
  const isSamePlayer = maker.id === own?.id;
  const state = transferState(transfer, maker, isSamePlayer ? undefined : player?.cookie);

  if (state === 'void') return deadLink('Este link não vale mais', 'Ele foi cancelado ou expirou.');
  if (state === 'used')
    return isSamePlayer
      ? joined()
      : deadLink('Este link já foi usado', 'Cada link vale para um aparelho só.');
  if (isSamePlayer) return invitation(`${await siteOrigin()}/levar/${codigo}`, transfer.msLeft);
  return <MergeScreen code={codigo} kept={maker.fields} joining={own?.fields ?? {}} />;
});
