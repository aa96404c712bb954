import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { SHEETS } from '@/content/generated/styles';
import { nonceOf } from '../guard/policy';
import { hasCookie } from '../server/session';
import { InlineStyles, type SheetName } from './inline-styles';

/** A page load with no cookie, whose browser has probably cached nothing. */
export const isFirstVisit = async (): Promise<boolean> =>
  Boolean((await headers()).get('accept')?.includes('text/html')) && !(await hasCookie());

/**
 * A first visit gets its CSS in the page, which saves a round trip before anything shows. A player gets a
 * link, cached for good. Next's own `inlineCss` would resend it all with every move, and loses the nonce.
 */
export async function Styles({ sheet }: { sheet: SheetName }): Promise<ReactNode> {
  const { href } = SHEETS[sheet];
  if (!(await isFirstVisit())) return <link rel="stylesheet" href={href} precedence="site" />;
  return <InlineStyles sheet={sheet} href={href} nonce={nonceOf(await headers())} />;
}
