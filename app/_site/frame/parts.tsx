import type { ReactNode } from 'react';

/** Why what was typed or asked for was refused. */
export function Fault({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="note bad" role="alert">
      {children}
    </p>
  );
}

/** A row of big numbers with their captions. */
export function Figures({ items }: { items: [caption: string, value: string | number][] }): ReactNode {
  return (
    <dl className="tiles">
      {items.map(([caption, value]) => (
        <div key={caption}>
          <dt>{caption}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A titled list of links. It draws nothing when there are no links. */
export function LinkList({
  title,
  links,
}: {
  title: string;
  links: { href: string; label: string; detail?: string }[];
}): ReactNode {
  if (links.length === 0) return null;
  return (
    <section className="panel link-list">
      <h2>{title}</h2>
      {links.map(({ href, label, detail }) => (
        <a href={href} key={href}>
          <bdi translate="no">{label}</bdi> {detail && <small>{detail}</small>}
        </a>
      ))}
    </section>
  );
}

/** `tabs` gives each label's address. Its styles are in `tabs.css`. */
export function Tabs({
  label,
  tabs,
  current,
}: {
  label: string;
  tabs: Record<string, string>;
  current: string;
}): ReactNode {
  return (
    <nav className="page-tabs" aria-label={label}>
      {Object.entries(tabs).map(([name, href]) => (
        <a href={href} aria-current={name === current ? 'page' : undefined} key={name}>
          {`${name} `}
        </a>
      ))}
    </nav>
  );
}
