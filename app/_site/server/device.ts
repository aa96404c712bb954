// The players whom this browser holds, in three cookies: the current player, the list of all its players where it
// has several, and a visit. A visit stands in front of the other two, and leaves them as they were.
import 'server-only';
import { cookies } from 'next/headers';
import { z } from 'zod';
import { deriveToken } from '@/lib/bytes';
import { PLAYER_TTL_SECONDS } from '@/lib/player/account';
import { COOKIE_PATTERN, isCard, secretIn } from '@/lib/player/cookie';
import { COOKIE_NAME, VISIT_COOKIE } from '../guard/redirects';
import { setCookie } from './request';

const LIST_COOKIE = 'varanda-jogadores';

/** With the longest nicknames, this many fit in one cookie. */
export const MAX_PLAYERS = 8;

/** The nickname stays on the device, and is '' while a personal player is alone on it. A card's is its name. */
export type HeldPlayer = { cookie: string; nickname: string };

export type Device = {
  players: HeldPlayer[];
  current?: HeldPlayer;
  /**
   * It stays after the visit has ended, until someone leaves or enters, so that nobody lands in `current`'s game.
   * Only a card's has a nickname.
   */
  visit?: HeldPlayer;
};

const playerCookie = z.string().regex(COOKIE_PATTERN);

const listSchema = z.array(z.object({ cookie: playerCookie, nickname: z.string() })).max(MAX_PLAYERS);

function readList(text: string | undefined): HeldPlayer[] {
  try {
    return text ? listSchema.parse(JSON.parse(text)) : [];
  } catch {
    return [];
  }
}

/** A merge changes a cookie's id, so its secret is what tells it from the others. */
export const isSameCookie = (a: string, b: string): boolean => secretIn(a) === secretIn(b);

/** Names one of the device's players in a page. */
export const heldTag = ({ cookie }: HeldPlayer): string => deriveToken('held', secretIn(cookie)).slice(0, 8);

/** Gives each player who has no nickname the first free "Jogador N". */
function withNicknames(players: HeldPlayer[]): HeldPlayer[] {
  const free = players
    .map((_, at) => `Jogador ${at + 1}`)
    .filter((name) => !players.some(({ nickname }) => nickname === name));
  return players.map(({ cookie, nickname }) => ({ cookie, nickname: nickname || (free.shift() ?? '') }));
}

export async function readDevice(): Promise<Device> {
  const jar = await cookies();
  const listed = readList(jar.get(LIST_COOKIE)?.value);
  const cookie = playerCookie.safeParse(jar.get(COOKIE_NAME)?.value).data ?? listed[0]?.cookie;
  const [visitor = '', ...name] = jar.get(VISIT_COOKIE)?.value.split('~') ?? [];
  const visit = COOKIE_PATTERN.test(visitor) ? { cookie: visitor, nickname: name.join('~') } : undefined;
  if (!cookie) return { players: [], visit };
  const isCurrent = (held: HeldPlayer): boolean => isSameCookie(held.cookie, cookie);
  const all = listed.some(isCurrent)
    ? listed.map((held) => (isCurrent(held) ? { ...held, cookie } : held))
    : [...listed, { cookie, nickname: '' }];
  const players = all.length > 1 ? withNicknames(all) : all;
  return { players, current: players.find(isCurrent), visit };
}

export async function dropCookie(name: string): Promise<void> {
  const jar = await cookies();
  if (jar.has(name)) jar.delete(name);
}

/** Sets the device's players, and who of them is playing. By default that is the first. */
export async function holdPlayers(players: HeldPlayer[], current = players[0]?.cookie): Promise<void> {
  const maxAge = PLAYER_TTL_SECONDS;
  await (current ? setCookie({ name: COOKIE_NAME, value: current, maxAge }) : dropCookie(COOKIE_NAME));
  await (players.length > 1 || players.some(({ cookie }) => isCard(cookie))
    ? setCookie({ name: LIST_COOKIE, value: JSON.stringify(withNicknames(players)), maxAge })
    : dropCookie(LIST_COOKIE));
}

/** The cookie has no `maxAge`, so it goes when the browser closes. */
export const holdVisit = (cookie: string, nickname: string): Promise<void> =>
  setCookie({ name: VISIT_COOKIE, value: nickname ? `${cookie}~${nickname}` : cookie });

export const dropVisit = (): Promise<void> => dropCookie(VISIT_COOKIE);

/** What the bar calls whoever is playing. It is '' for a person alone on their device. */
export const whoPlays = ({ visit, current }: Device): string =>
  visit ? visit.nickname || 'Visita' : (current?.nickname ?? '');

export const holdsCard = ({ visit, current }: Device): boolean => isCard((visit ?? current)?.cookie ?? '');
