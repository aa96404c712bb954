import type { Metadata } from 'next';
import { Fragment } from 'react';
import { Cards } from '@/app/_cards/cards';
import { offeredGroups } from '@/app/_faces';
import { HivePicture } from '@/app/_site/frame/hive-picture';
import { MessagePage, NotOffered } from '@/app/_site/frame/message-page';
import { Shell } from '@/app/_site/frame/shell';
import { offeredToViewer } from '@/app/_site/server/offer';
import { guardedPage, type RouteProps } from '@/app/_site/server/page';
import { previewOf } from '@/app/_site/share/metadata';
import { Styles } from '@/app/_site/styles/styles';
import { signedResult, signedSummary } from '@/app/r/signed-summary';

export async function generateMetadata({ params }: RouteProps): Promise<Metadata> {
  const { resultado = '' } = await params;
  // The page itself reports a failing store.
  const summary = await signedSummary(resultado).catch(() => null);
  if (!summary) return { robots: { index: false } };
  return {
    title: `${summary.game}: ${summary.headline}, ${summary.figure}`,
    description: [summary.occasion, ...summary.details].join(' · '),
    robots: { index: false },
    ...(await previewOf(resultado)),
  };
}

export default guardedPage(async ({ params: { resultado = '' } }) => {
  const signed = await signedResult(resultado, await offeredToViewer());
  if (signed === 'hidden') return <NotOffered />;
  if (signed === 'invalid') {
    return (
      <MessagePage title="Este link não é válido">
        <p>Ele foi alterado ou veio cortado, então não dá para mostrar o resultado.</p>
        <a className="button primary" href="/">
          Ver os jogos
        </a>
      </MessagePage>
    );
  }
  const { game, accent, occasion, headline, figure, details, picture, play } = signed.kind.summarise(
    signed.result,
  );
  const comparison = await signed.kind.compare?.(signed.result);
  return (
    <Shell title={game} subtitle={occasion} accent={accent}>
      <Styles sheet="result" />
      {comparison ?? (
        <>
          <section className="panel stack boast">
            {'letters' in picture ? (
              <HivePicture letters={picture.letters} />
            ) : (
              <Cards cards={picture.cards} />
            )}
            <p className="soft">Você consegue mais?</p>
            <h2>{figure}</h2>
            <p className="badge">{headline}</p>
            {details.length > 0 && (
              <p className="details">
                {details.map((detail, at) => (
                  <Fragment key={detail}>
                    <span>{at < details.length - 1 ? `${detail} ·` : detail}</span>{' '}
                  </Fragment>
                ))}
              </p>
            )}
          </section>
          <a className="button primary" href={play.href}>
            {play.label}
          </a>
        </>
      )}
      {comparison && offeredGroups()?.invitation}
    </Shell>
  );
});
