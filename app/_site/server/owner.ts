// Keeps the owner's pass in a cookie. The rules are in lib/owner/sign-in.ts.
import { type Query, withQuery } from '../text/url';
import { act } from './action';
import 'server-only';
import { cookies, headers } from 'next/headers';
import {
  isSignedIn,
  KNOWN_BROWSER_SECONDS,
  type SignInRefusal,
  signIn,
  signOut,
  type Visitor,
} from '@/lib/owner/sign-in';
import { clientAddress } from './address';
import { missingPage } from './page';
import { setCookie } from './request';
import { MIN_PASSWORD_LENGTH, ownerPassword } from './settings';
import { siteStore } from './store';

const COOKIE = { name: 'painel', path: '/painel' };

const password = (): string => ownerPassword() ?? missingPage();

export const isPasswordShort = (): boolean => password().length < MIN_PASSWORD_LENGTH;

const visitor = async (): Promise<Visitor> => ({
  store: await siteStore(),
  password: password(),
  pass: (await cookies()).get(COOKIE.name)?.value,
});

export const isOwner = async (): Promise<boolean> => !isPasswordShort() && isSignedIn(await visitor());

export async function enter(typed: string): Promise<SignInRefusal | 'short' | undefined> {
  if (isPasswordShort()) return 'short';
  const address = clientAddress(await headers(), process.env, process.env.VARANDA_EDGE === '1');
  const pass = await signIn(await visitor(), typed, address);
  if (!pass.ok) return pass.refusal;
  await setCookie({ ...COOKIE, value: pass.state, sameSite: 'strict', maxAge: KNOWN_BROWSER_SECONDS });
  return undefined;
}

/** The voided cookie stays in the browser, to show at its next sign-in that it has signed in before. */
export const leave = async (): Promise<void> => signOut(await visitor());

export const panelAddress = (query: Query): string => withQuery('/painel', query);

/** As `act`, but someone who is not signed in is asked for the password, and then returns to `back`. */
export const actAsOwner = (back: string, work: () => Promise<string>): Promise<void> =>
  act(back, async () => ((await isOwner()) ? work() : withQuery(back, { aviso: 'signed-out' })));
