import type { ReactNode } from 'react';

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
