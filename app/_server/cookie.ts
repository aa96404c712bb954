import 'server-only';
import { cookies } from 'next/headers';
import { siteOrigin } from './origin';

type Cookie = { name: string; value: string; maxAge: number; path?: string; sameSite?: 'strict' };

/** No cookie of the site's is readable by script. */
export async function setCookie(cookie: Cookie): Promise<void> {
  const secure = (await siteOrigin()).startsWith('https:');
  (await cookies()).set({ httpOnly: true, sameSite: 'lax', secure, ...cookie });
}
