import { type ComponentProps, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { withQuery } from '@/app/_site/text/url';

/** Where a found word's meaning is, and how script gets there without the network. */
export type WordLinks = { address(text: string): string; open(text: string): void };

/** Memoised on the list's address, so that finding a word does not render the older words again. */
export function useWordLinks(listAddress: string, open: (text: string) => void): WordLinks {
  const latestOpen = useRef(open);
  useLayoutEffect(() => {
    latestOpen.current = open;
  });
  return useMemo(
    () => ({ address: (item) => withQuery(listAddress, { item }), open: (text) => latestOpen.current(text) }),
    [listAddress],
  );
}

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
