import type { ComponentProps, ReactNode } from 'react';

/** Where a found word's meaning is, and how script gets there without the network. */
export type WordLinks = { address(text: string): string; open(text: string): void };

type Props = { text: string; links: WordLinks } & ComponentProps<'a'>;

export function WordLink({ text, links, children = text, ...rest }: Props): ReactNode {
  return (
    <a
      {...rest}
      href={links.address(text)}
      onClick={(event) => {
        event.preventDefault();
        links.open(text);
      }}
    >
      {children}
    </a>
  );
}
