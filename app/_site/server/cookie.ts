import 'server-only';
import { cookies, headers } from 'next/headers';
import { needsSecureCookie, siteUrl } from '../guard/site-address';

type Cookie = { name: string; value: string; maxAge: number; path?: string; sameSite?: 'strict' };

/** No cookie of the site's is readable by script. */
export async function setCookie(cookie: Cookie): Promise<void> {
  const secure = needsSecureCookie(await headers(), siteUrl());
  (await cookies()).set({ httpOnly: true, sameSite: 'lax', secure, ...cookie });
}
