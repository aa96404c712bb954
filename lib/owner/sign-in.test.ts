import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { intercepted, memoryStore } from '@/e2e/support/memory-store';
import { isSignedIn, KNOWN_BROWSER_SECONDS, signIn, signOut, WRONG_PASSWORDS_AN_HOUR } from './sign-in';

const PASSWORD = 'a password for tests';
const SCHOOL = '192.0.2.1';

let store = memoryStore();
beforeEach(() => {
  store = memoryStore();
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => void vi.useRealTimers());

const wait = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const holding = (pass?, password = PASSWORD) => ({ store, password, pass });

async function attempt(visitor, typed, address = SCHOOL) {
  const result = await signIn(visitor, typed, address);
  if (result.ok) visitor.pass = result.state;
  return result.ok ? 'in' : result.refusal;
}

async function signedInBrowser() {
  const browser = holding();
  expect(await attempt(browser, PASSWORD)).toBe('in');
  return browser;
}

async function useUpTries(visitor) {
  for (let tries = 0; tries < WRONG_PASSWORDS_AN_HOUR; tries++)
    expect(await attempt(visitor, 'a guess')).toBe('wrong');
}

test('right passwords neither count nor give guesses back, and wrong ones count for an hour at one address', async () => {
  for (let tries = 0; tries < WRONG_PASSWORDS_AN_HOUR; tries++) {
    await signedInBrowser();
    await signedInBrowser();
    expect(await attempt(holding(), 'a guess')).toBe('wrong');
  }
  wait(3599);
  expect(await attempt(holding(), PASSWORD)).toBe('limited-address');
  expect(await attempt(holding(), PASSWORD, '192.0.2.2')).toBe('in');
  wait(1);
  expect(await attempt(holding(), PASSWORD)).toBe('in');
});

test('a browser that has signed in before gets in past guessers, even after signing out', async () => {
  const owner = await signedInBrowser();
  await signOut(owner);
  wait(30 * 86_400);
  await useUpTries(holding());
  expect(await attempt(owner, 'a slip')).toBe('wrong');
  expect(await attempt(owner, PASSWORD)).toBe('in');
  expect(await isSignedIn(owner)).toBe(true);
});

test("a known browser's guesses are limited too, from whatever address", async () => {
  const browser = await signedInBrowser();
  await useUpTries(browser);
  expect(await attempt(browser, PASSWORD, '192.0.2.2')).toBe('limited-browser');
});

test('a pass that is altered, too old or from another password earns no tries', async () => {
  const { pass } = await signedInBrowser();
  await useUpTries(holding());
  const endings = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];
  const altered = [`${pass}=`, ` ${pass}`, ...endings.map((last) => pass.slice(0, -1) + last)];
  for (const other of altered.filter((one) => one !== pass))
    expect(await attempt(holding(other), PASSWORD)).toBe('limited-address');
  expect(await attempt(holding(pass, 'a new password'), 'a new password')).toBe('limited-address');
  wait(KNOWN_BROWSER_SECONDS + 3600);
  await useUpTries(holding());
  expect(await attempt(holding(pass), PASSWORD)).toBe('limited-address');
});

test.each(['address', 'browser'])('guesses sent at once share the limit of their %s', async (who) => {
  const { pass } = await signedInBrowser();
  const guesser = () => holding(who === 'browser' ? pass : undefined);
  // The right guess reads the count before any wrong one is counted, and writes after all of them.
  let guesses: Promise<string[]>;
  const overtaken = intercepted(store, async (call, isWrite) => {
    if (isWrite) {
      guesses ??= Promise.all(Array.from({ length: 50 }, () => attempt(guesser(), 'a guess')));
      await guesses;
    }
    return call();
  });
  expect(await attempt({ ...guesser(), store: overtaken }, PASSWORD)).toBe(`limited-${who}`);
  expect((await guesses).filter((outcome) => outcome === 'wrong')).toHaveLength(WRONG_PASSWORDS_AN_HOUR);
});

test('a pass ends with a sign-out, a new sign-in, a new password or its hour, and others stay', async () => {
  const [leaver, returner, other] = [
    await signedInBrowser(),
    await signedInBrowser(),
    await signedInBrowser(),
  ];
  const copies = [holding(leaver.pass), holding(returner.pass), holding(other.pass, 'a new password')];
  await signOut(leaver);
  await attempt(returner, PASSWORD);
  expect(await Promise.all(copies.map(isSignedIn))).toEqual([false, false, false]);
  expect(await Promise.all([returner, other].map(isSignedIn))).toEqual([true, true]);
  wait(3600);
  expect(await isSignedIn(other)).toBe(false);
});

test('a stranger who signs out writes nothing', async () => {
  await signOut(holding('made up'));
  expect(store.keys.size).toBe(0);
});
