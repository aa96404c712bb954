// Who may see the owner's page. Its cookie is a deadline sealed with the password, so a new password signs everyone out.
import 'server-only';
import { cookies } from 'next/headers';
import { setCookie } from '@/app/_server/cookie';
import { missingPage } from '@/app/_server/page';
import { countForAddress } from '@/app/_server/session';
import { MIN_PASSWORD_LENGTH, ownerPassword } from '@/app/_server/settings';
import { siteStore } from '@/app/_server/store';
import { deriveToken } from '@/lib/bytes';
import { seal, unseal } from '@/lib/seal';
import { ensureSecret, readSecret } from '@/lib/store/secret';
import { isStoreError } from '@/lib/store/store';

const COOKIE = { name: 'painel', path: '/painel' };
const SESSION_SECONDS = 3600;

export type SignInRefusal = 'short' | 'wrong' | 'limited';

const password = (): string => ownerPassword() ?? missingPage();

export const isPasswordShort = (): boolean => password().length < MIN_PASSWORD_LENGTH;

export async function isOwner(): Promise<boolean> {
  const sent = !isPasswordShort() && (await cookies()).get(COOKIE.name)?.value;
  const secret = sent && (await readSecret(await siteStore()));
  return Boolean(sent && secret && Number(await unseal(`owner:${secret}:${password()}`, sent)) > Date.now());
}

export async function signIn(typed: string): Promise<SignInRefusal | null> {
  if (isPasswordShort()) return 'short';
  const store = await siteStore();
  try {
    await countForAddress(store, 'sign-in');
  } catch (error) {
    if (isStoreError(error) && error.fault === 'limited') return 'limited';
    throw error;
  }
  const secret = await ensureSecret(store);
  // Keyed digests, so that the time taken to compare tells nothing.
  if (deriveToken(secret, typed.trim()) !== deriveToken(secret, password())) return 'wrong';
  await setCookie({
    ...COOKIE,
    value: await seal(`owner:${secret}:${password()}`, String(Date.now() + SESSION_SECONDS * 1000)),
    sameSite: 'strict',
    maxAge: SESSION_SECONDS,
  });
  return null;
}

export async function signOut(): Promise<void> {
  (await cookies()).delete(COOKIE);
}
