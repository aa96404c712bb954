import { COOKIE_CHECK } from '../guard/redirects';
import { offeredToViewer } from './offer';
import 'server-only';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { missingSettings } from '@/lib/store/open';
import { STORE_FAULTS } from '@/lib/store/store';
import { MessagePage } from '../frame/message-page';
import { nonceOf } from '../guard/policy';
import { ForgetPlayer } from '../offline/forget-player';
import { TROUBLE_TEXT, type Trouble } from '../text/trouble';
import { type Query, withQuery } from '../text/url';
import { readDevice } from './device';
import { report } from './report';
import { forgottenCookieTag } from './session';

export type RouteProps = {
  params: Promise<Query>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
};

export type PageRequest = { params: Query; query: Query };

const actionTrouble = z
  .enum([...STORE_FAULTS, 'cookies', 'changed', 'early', 'unexpected'])
  .optional()
  .catch(undefined);

export async function readRequest({ params, searchParams }: RouteProps): Promise<PageRequest> {
  const entries = Object.entries(await searchParams).map(([name, value]) => [name, [value].flat().at(-1)]);
  return { params: await params, query: Object.fromEntries(entries) };
}

/** The clearing comes first in the page, so that it runs before any script that reads the phone's storage. */
async function withForgetting(page: ReactNode): Promise<ReactNode> {
  const cookieTag = await forgottenCookieTag();
  // That page says that the visit has ended, and asks who plays next.
  if (cookieTag && (await readDevice()).visit) redirect('/entrar');
  return (
    <>
      {cookieTag && <ForgetPlayer cookieTag={cookieTag} nonce={nonceOf(await headers())} />}
      {page}
    </>
  );
}

/**
 * Wraps every page that reads the store, because a throw while rendering is a blank page without
 * JavaScript. `retry` may offer a better way to try again than opening the page afresh.
 */
export function guardedPage(
  render: (request: PageRequest) => Promise<ReactNode>,
  retry?: (request: PageRequest) => ReactNode,
): (props: RouteProps) => Promise<ReactNode> {
  return async function Page(props) {
    const request = await readRequest(props);
    // After a failed action the page does not read the store, so that the player does not wait for it a second
    // time.
    const missing = missingSettings();
    const { [COOKIE_CHECK]: lostCookie, falha, ...query } = request.query;
    let trouble = missing.length > 0 ? 'unconfigured' : actionTrouble.parse(lostCookie ? 'cookies' : falha);
    try {
      if (!trouble) return await withForgetting(await render(request));
    } catch (error) {
      trouble = report(error);
    }
    const again = withQuery('', query) || '?';
    return <TroublePage trouble={trouble} missing={missing} retry={retry?.(request)} retryHref={again} />;
  };
}

/** `notFound()` renders blank without JavaScript; an address with no route gives the real 404 page. */
export function missingPage(): never {
  redirect('/pagina-nao-encontrada');
}

/** A game that the owner has hidden, or that a card may not see, is as if it did not exist. */
export async function requireOffered(gameId: string): Promise<void> {
  if (!(await offeredToViewer())(gameId)) missingPage();
}

type Props = { trouble?: Trouble; missing: string[]; retry?: ReactNode; retryHref: string };

export function TroublePage({ trouble = 'unexpected', missing, retry, retryHref }: Props): ReactNode {
  const { title, detail } = TROUBLE_TEXT[trouble];
  return (
    <MessagePage title={title}>
      <p role="alert">{detail}</p>
      {missing.length > 0 && <p className="note bad">{`Falta definir ${missing.join(' e ')}.`}</p>}
      {retry ?? (
        <a className="button primary" href={retryHref}>
          Tentar de novo
        </a>
      )}
    </MessagePage>
  );
}
