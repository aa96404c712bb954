// Who may see the owner's page. A right password earns a pass: a deadline, sealed with the password, that the
// browser keeps as a cookie. Changing the password therefore voids every pass.
import { z } from 'zod';
import { deriveToken } from '../bytes';
import { dayAt } from '../calendar/day';
import { accept, type Result, refuse } from '../result';
import { seal, unseal } from '../seal';
import { recordFormat } from '../store/record';
import { ensureSecret, readSecret } from '../store/secret';
import { type Changes, DAY_SECONDS, onPrimary, type Store } from '../store/store';
import { update } from '../store/update';

export const WRONG_PASSWORDS_AN_HOUR = 10;
/** A pass that no longer opens the page still shows, for this long, that its browser has signed in before. */
export const KNOWN_BROWSER_SECONDS = 400 * DAY_SECONDS;

const HOUR_SECONDS = 3600;
const HOUR_MS = HOUR_SECONDS * 1000;

/** The site's password, and the pass that the browser sent, if any. */
export type Visitor = { store: Store; password: string; pass: string | undefined };

export type SignInRefusal = 'wrong' | 'limited-address' | 'limited-browser';

const wrongRecord = recordFormat({
  kind: 'count of wrong passwords',
  schema: z.object({ count: z.int(), until: z.number() }),
});
const signOutRecord = recordFormat({ kind: 'sign-out', schema: z.iso.date() });

const sealingKey = (secret: string, password: string): string => `owner:${secret}:${password}`;

/** Null unless this site issued the pass under its present password. */
async function readPass({ store, password, pass }: Visitor): Promise<{ id: string; until: number } | null> {
  const secret = pass && (await readSecret(onPrimary(store)));
  const deadline = secret && (await unseal(sealingKey(secret, password), pass));
  return deadline ? { id: deriveToken(secret, `pass:${pass}`), until: Number(deadline) } : null;
}

/** The key that would record this pass's sign-out. Null for a pass that is false or past its hour. */
async function signOutKey(visitor: Visitor): Promise<string | null> {
  const pass = await readPass(visitor);
  return pass && pass.until > Date.now() ? `signed-out:${pass.id}` : null;
}

export async function isSignedIn(visitor: Visitor): Promise<boolean> {
  const key = await signOutKey(visitor);
  return key !== null && (await onPrimary(visitor.store).read(key, ['on'])).fields.on === undefined;
}

/** After this, neither the pass nor any copy of it opens the page. */
export async function signOut(visitor: Visitor): Promise<void> {
  const key = await signOutKey(visitor);
  if (!key) return;
  // The record outlasts the pass by an hour, in case two instances' clocks differ.
  const write = { fields: { on: signOutRecord.encode(dayAt(Date.now())) }, ttlSeconds: 2 * HOUR_SECONDS };
  await update(visitor.store, key, [], () => ({ outcome: null, write }));
}

/** Counts the try if it was wrong. False if the hour's wrong passwords had already been used up. */
const admitTry = (store: Store, key: string, isRight: boolean): Promise<boolean> =>
  update(store, key, ['wrong'], (fields) => {
    const now = Date.now();
    const stored = wrongRecord.decode(fields.wrong);
    const { count, until } = stored && stored.until > now ? stored : { count: 0, until: now + HOUR_MS };
    if (count >= WRONG_PASSWORDS_AN_HOUR) return { outcome: false };
    // A right password writes too, though it changes nothing. Otherwise any number of guesses sent
    // at once would all read the same count, and the right one among them would get in.
    const changes: Changes = isRight ? {} : { wrong: wrongRecord.encode({ count: count + 1, until }) };
    return { outcome: true, write: { fields: changes, ttlSeconds: Math.ceil((until - now) / 1000) } };
  });

/**
 * Gives a new pass, which replaces the visitor's. A browser that has signed in before has its own count of
 * wrong passwords, so that other people at its address cannot lock it out.
 */
export async function signIn(
  visitor: Visitor,
  typed: string,
  address: string,
): Promise<Result<string, SignInRefusal>> {
  const { store, password } = visitor;
  const secret = await ensureSecret(store);
  const former = await readPass(visitor);
  const isKnown = former !== null && former.until + KNOWN_BROWSER_SECONDS * 1000 > Date.now();
  const counted = isKnown ? former.id : deriveToken(secret, `address:${address}`);
  // Keyed digests, so that the time taken to compare tells nothing.
  const isRight = deriveToken(secret, typed.trim()) === deriveToken(secret, password);
  if (!(await admitTry(store, `limit:password:${counted}`, isRight)))
    return refuse(isKnown ? 'limited-browser' : 'limited-address');
  if (!isRight) return refuse('wrong');
  await signOut(visitor);
  return accept(await seal(sealingKey(secret, password), String(Date.now() + HOUR_MS)));
}
