import { randomToken, TOKEN_PATTERN } from '@/lib/bytes';
import { COOKIE_CHECK } from '../guard/redirects';
import { isCookieNew } from './session';
import 'server-only';
import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { RedirectType, redirect } from 'next/navigation';
import { z } from 'zod';
import { isFromScript } from '../guard/next-protocol';
import { withQuery } from '../text/url';
import { report } from './report';
import { passOnWrites } from './store';

/** Parses a form with a schema in which every field has a fallback. If a field is repeated, its last value counts. */
export function readForm<Shape extends z.ZodRawShape>(
  form: FormData,
  schema: z.ZodObject<Shape>,
): z.output<typeof schema> {
  return schema.parse(form instanceof FormData ? Object.fromEntries(form) : {});
}

/** Text as typed, cut short enough to travel back in an address. */
export const typedText = (maxLength: number): z.ZodType<string> =>
  z
    .string()
    .catch('')
    .transform((text) => [...text.slice(0, 2 * maxLength)].slice(0, maxLength).join(''));

/** A random token in a form that creates something, so that a double tap creates it only once. */
export const formNonce = z.string().regex(TOKEN_PATTERN).catch(randomToken);

async function isScriptAt(address: string): Promise<boolean> {
  const sent = await headers();
  return isFromScript(sent) && sent.get('referer') === `${sent.get('origin')}${address}`;
}

/**
 * Ends every form action with a redirect, so that a reload never replays it. `work` says where to.
 * If it fails, the player goes `back`, an address that holds what they typed, and is told why.
 * `history` is `push` for a form that stands in for a link, so that Back returns to its page with script too.
 */
export async function act(
  back: string,
  work: () => Promise<string>,
  history: keyof typeof RedirectType = RedirectType.replace,
): Promise<void> {
  const destination = await work().catch((error: unknown) => withQuery(back, { falha: report(error) }));
  await passOnWrites();
  // For script, Next fetches a redirect's page with a second request to itself. A refresh needs none.
  if (await isScriptAt(destination)) return refresh();
  const mustCheck = !isFromScript(await headers()) && (await isCookieNew());
  redirect(withQuery(destination, { [COOKIE_CHECK]: mustCheck ? '1' : undefined }), history);
}
