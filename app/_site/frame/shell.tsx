// A client component, so that each move's reply holds a few props for the bar instead of its whole markup.
'use client';

import { createContext, memo, type ReactNode, use } from 'react';
import { WhoPlays } from '../player/who-plays';
import { Icon, type IconName } from './icon';

export type Tool = { href: string; icon: IconName; label: string };

export type Accent = 'honey' | 'felt' | 'wine';

type Props = {
  /** By default the site's name. */
  title?: string;
  subtitle?: string;
  accent?: Accent;
  tools?: Tool[];
  /** `play` fills the screen without scrolling; `read` is a column of text; `spread` has room for two, and `wide` for a table. */
  layout?: 'play' | 'read' | 'spread' | 'wide';
  children: ReactNode;
};

const SiteName = createContext('');

export const useSiteName = (): string => use(SiteName);

/** Provides the site's name. Because the layout imports it, this module is in the script that all pages share. */
export function NamedSite({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return <SiteName value={name}>{children}</SiteName>;
}

/** Links that script adds to the bar, before those that the server gave. */
export const ExtraTools = createContext<Tool[]>([]);

const Bar = memo(
  ({ title, subtitle, tools = [] }: Pick<Props, 'title' | 'subtitle' | 'tools'>): ReactNode => {
    const site = useSiteName();
    const who = use(WhoPlays);
    const extra = use(ExtraTools).filter(({ icon }) => !tools.some((tool) => tool.icon === icon));
    return (
      <header className="bar">
        <a className="tool" href="/" title={`${site}: início`}>
          <Icon name="home" label={`${site}: início`} />
        </a>
        <div className="bar-title">
          <h1>{title ?? site}</h1>
          {(who || subtitle) && (
            <p>
              {who && (
                <span className="who">
                  <b translate="no">
                    <bdi>{who}</bdi>
                  </b>
                  {subtitle && ' · '}
                </span>
              )}
              {subtitle}
            </p>
          )}
        </div>
        {[...extra, ...tools].map(({ href, icon, label }) => (
          <a className="tool" href={href} title={label} key={href}>
            <Icon name={icon} label={label} />
          </a>
        ))}
      </header>
    );
  },
);

export function Shell({
  title,
  subtitle,
  accent = 'honey',
  tools,
  layout = 'read',
  children,
}: Props): ReactNode {
  return (
    <div className={`shell ${accent} ${layout === 'wide' ? 'read wide' : layout}`}>
      <Bar title={title} subtitle={subtitle} tools={tools} />
      <main>{children}</main>
    </div>
  );
}
