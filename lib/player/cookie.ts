// A cookie is a device's secret. Once its player has merged into another, that one's id comes first: `ID.SECRET`.
import { deriveToken, randomToken } from '../bytes';

export const COOKIE_PATTERN = /^([\w-]{22}\.)?[\w-]{22}$/;

export const secretIn = (cookie: string): string => cookie.slice(cookie.indexOf('.') + 1);

/**
 * The hash of a device's secret, which is all that the store holds of it. A player's id is their first device's
 * credential.
 */
export const credentialOf = (cookie: string): string => deriveToken('player', secretIn(cookie));

/** The player whom a cookie claims to be. Only their account can tell whether it is. */
export const playerId = (cookie: string): string =>
  cookie.includes('.') ? cookie.slice(0, cookie.indexOf('.')) : credentialOf(cookie);

export const cookieFor = (id: string, secret: string): string => `${id}.${secret}`;

/** A cookieless page's forms all carry one token, so a newcomer's double tap makes one player. */
export const cookieForNewcomer = (token: string): string => deriveToken('cookie', token);

/** A card's player is known by its id, so that a page can tell from the cookie alone, with no read. */
const CARD_PREFIX = 'card-id-';

export const newCardId = (): string => CARD_PREFIX + randomToken().slice(CARD_PREFIX.length);

/** Takes a player's id, or a cookie, which for a card always begins with the id. */
export const isCard = (idOrCookie: string): boolean => idOrCookie.startsWith(CARD_PREFIX);
