// What an owner may set, apart from the store. An empty value counts as unset.
import { z } from 'zod';
import { GAME_IDS } from '@/lib/features';
import { isLongerThan, tidyName } from '@/lib/player/names';
import { siteUrl } from '../guard/site-address';

export const MIN_PASSWORD_LENGTH = 12;

const webAddress = z.url({ protocol: /^https?$/ });

const RULES = {
  SITE_NAME: {
    expected: 'a name of at most 30 characters',
    schema: z
      .string()
      .transform(tidyName)
      .refine((name) => name !== '' && !isLongerThan(name, 30)),
  },
  CONTACT: {
    expected: 'an e-mail, a web address or a line of at most 100 characters',
    schema: z.string().max(100),
  },
  GAMES: {
    expected: `some of ${GAME_IDS.join(', ')}, with commas between them`,
    schema: z
      .string()
      .transform((list) =>
        list
          .toLowerCase()
          .split(/[\s,]+/)
          .filter(Boolean),
      )
      .pipe(z.array(z.enum(GAME_IDS)).nonempty()),
  },
  SITE_URL: {
    expected: 'an address that begins with https:// or http:// and has no path, such as https://example.org',
    schema: z.string().refine(siteUrl),
  },
  TRUSTED_PROXIES: { expected: 'a whole number', schema: z.string().regex(/^\d+$/) },
  RATE_LIMIT: { expected: 'on or off', schema: z.enum(['on', 'off']) },
  OWNER_PASSWORD: {
    expected: `at least ${MIN_PASSWORD_LENGTH} characters`,
    schema: z.string().min(MIN_PASSWORD_LENGTH),
  },
};

const given = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** Each wrong setting, with what it should be. It never quotes a value. */
export const wrongSettings = (): string[] =>
  Object.entries(RULES).flatMap(([name, { expected, schema }]) =>
    given(name) && !schema.safeParse(given(name)).success ? `${name} should be ${expected}.` : [],
  );

export const siteName = (): string =>
  (given('SITE_NAME') && RULES.SITE_NAME.schema.safeParse(given('SITE_NAME')).data) || 'Varanda';

export function siteContact(): { text: string; href?: string } | undefined {
  const text = RULES.CONTACT.schema.safeParse(given('CONTACT')).data;
  if (!text) return undefined;
  if (z.email().safeParse(text).success) return { text, href: `mailto:${text}` };
  return { text, href: webAddress.safeParse(text).data };
}

/** A misspelt list offers no game, since a school may have meant to hide one. */
export const isOffered = (gameId: string): boolean =>
  !given('GAMES') || (RULES.GAMES.schema.safeParse(given('GAMES')).data?.includes(gameId) ?? false);

export const ownerPassword = (): string | undefined => given('OWNER_PASSWORD');
