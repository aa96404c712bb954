import 'server-only';
import { cookies, headers } from 'next/headers';
import { cameByHttps, needsSecureCookie, requestedHost, siteUrl } from '../guard/site-address';

/** The address that links to this site start with. */
export async function siteOrigin(): Promise<string> {
  const sent = await headers();
  const requested = `${cameByHttps(sent) ? 'https' : 'http'}://${requestedHost(sent)}`;
  return (siteUrl() ?? new URL(URL.canParse(requested) ? requested : 'http://localhost')).origin;
}

type Cookie = { name: string; value: string; maxAge?: number; path?: string; sameSite?: 'strict' };

/** No cookie of the site's is readable by script. */
export async function setCookie(cookie: Cookie): Promise<void> {
  const secure = needsSecureCookie(await headers(), siteUrl());
  (await cookies()).set({ httpOnly: true, sameSite: 'lax', secure, ...cookie });
}
