import type { Metadata } from 'next';
import { Tabs } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { guardedPage } from '@/app/_site/server/page';
import { currentSite } from '@/app/_site/server/store';
import { Styles } from '@/app/_site/styles/styles';
import { wordCorrections } from '@/app/soletra/_panel/words';
import { isOwner } from './_parts/gate';
import { moderation } from './_parts/moderation';
import { overview } from './_parts/overview';
import { SignIn } from './_parts/sign-in';

export const metadata: Metadata = { title: 'Painel', robots: { index: false } };

const TABS = { Resumo: '/painel', Palavras: '/painel?ver=palavras', Moderar: '/painel?ver=moderar' };

export default guardedPage(async ({ query }) => {
  if (!(await isOwner())) return <SignIn query={query} />;
  const site = await currentSite();
  const tab =
    query.ver === 'palavras' ? 'Palavras' : query.link || query.ver === 'moderar' ? 'Moderar' : 'Resumo';
  const screens = {
    Resumo: () => overview(site.store, today()),
    Palavras: () => wordCorrections(site.store, today(), query),
    Moderar: () => moderation(site, query),
  };
  return (
    <Shell subtitle="Painel">
      <Styles sheet="panel" />
      <Tabs label="Painel" tabs={TABS} current={tab} />
      {await screens[tab]()}
    </Shell>
  );
});
