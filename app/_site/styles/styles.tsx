import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { SHEETS } from '@/content/generated/styles';
import { nonceOf } from '../guard/policy';
import { hasCookie } from '../server/session';
import { InlineStyles, type SheetName } from './inline-styles';

/**
 * A first visit gets its CSS in the page, which saves a round trip before anything shows. A player gets a
 * link, cached for good. Next's own `inlineCss` would resend it all with every move, and loses the nonce.
 */
export async function Styles({ sheet }: { sheet: SheetName }): Promise<ReactNode> {
  const { href } = SHEETS[sheet];
  const sent = await headers();
  const isFirstVisit = sent.get('accept')?.includes('text/html') && !(await hasCookie());
  if (!isFirstVisit) return <link rel="stylesheet" href={href} precedence="site" />;
  return <InlineStyles sheet={sheet} href={href} nonce={nonceOf(sent)} />;
}
