import type { ReactNode } from 'react';

/** Nothing at all when there are no links. */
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
