import type { Metadata } from 'next';
import { Tabs } from '@/app/_site/frame/parts';
import { Shell } from '@/app/_site/frame/shell';
import { today } from '@/app/_site/server/clock';
import { isOwner, panelAddress } from '@/app/_site/server/owner';
import { guardedPage } from '@/app/_site/server/page';
import { currentSite } from '@/app/_site/server/store';
import { Styles } from '@/app/_site/styles/styles';
import { moderation } from './_moderation/moderation';
import { overview } from './_overview/overview';
import { SignIn } from './_sign-in/sign-in';
import { featureTabs } from './tabs';

export const metadata: Metadata = { title: 'Painel', robots: { index: false } };

export default guardedPage(async ({ query }) => {
  if (!(await isOwner())) return <SignIn query={query} />;
  const site = await currentSite();
  const summary = { label: 'Resumo', ver: undefined, show: overview };
  const moderating = { label: 'Moderar', ver: 'moderar', show: () => moderation(site, query) };
  const tabs = [summary, ...featureTabs(), moderating];
  const tab = tabs.find(({ ver }) => ver && ver === query.ver) ?? (query.link ? moderating : summary);
  const links = Object.fromEntries(tabs.map(({ label, ver }) => [label, panelAddress({ ver })]));
  return (
    <Shell subtitle="Painel">
      <Styles sheet="panel" />
      <Tabs label="Painel" tabs={links} current={tab.label} />
      {await tab.show(site.store, today(), query)}
    </Shell>
  );
});
