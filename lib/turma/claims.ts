// The rules for asking for a member's place, and for answering.

import { isCard } from '../player/cookie';
import { isSameName } from '../player/names';
import { accept, type Result, refuse } from '../result';
import {
  admits,
  type Claim,
  type Member,
  memberAmong,
  type Roster,
  withOnePlace,
  withoutClaimsBy,
} from './roster';

export const MAX_WAITING_CLAIMS = 5;
export const CLAIM_DAYS = 2;
/** Refused claims are kept too, so that their claimants can be told. */
const CLAIMS_KEPT = 20;

export type ClaimRefusal =
  'gone' | 'not-organiser' | 'no-place' | 'organisers-place' | 'cards-place' | 'many-claims' | 'no-claim';

/** An outsider names the place and shows the invitation. A member picks it from the list. */
export type Wanted = { name: string; code: string } | { member: number };

export const isExpired = ({ askedAt }: Claim, now: number): boolean =>
  now >= askedAt + CLAIM_DAYS * 86_400_000;

export const waitingClaims = ({ claims }: Roster, now: number): Claim[] =>
  claims.filter((claim) => !claim.isRefused && !isExpired(claim, now));

export const claimAmong = ({ claims }: Roster, ids: string[]): Claim | undefined =>
  claims.findLast(({ player }) => ids.includes(player));

export const memberNamed = ({ members }: Roster, name: string): Member | undefined =>
  members.find((member) => isSameName(member.name, name));

/** A player has one claim in a turma. Asking again keeps its number. `random` is from 0 to 1. */
export function withClaim(
  roster: Roster,
  ids: string[],
  wanted: Wanted,
  now: number,
  random: number,
): Result<Roster, ClaimRefusal> {
  const me = memberAmong(roster, ids);
  if (!me && !('code' in wanted && admits(roster, wanted.code))) return refuse('gone');
  const place =
    'name' in wanted
      ? memberNamed(roster, wanted.name)
      : roster.members.find(({ id }) => id === wanted.member);
  if (!place) return refuse('no-place');
  if (place === me) return accept(roster);
  if (place.id === roster.organiser) return refuse('organisers-place');
  if (isCard(place.player)) return refuse('cards-place');
  if (waitingClaims(roster, now).some(({ member, player }) => member === place.id && ids.includes(player)))
    return accept(roster);
  const others = withoutClaimsBy(roster, ids);
  const waiting = waitingClaims(others, now);
  if (waiting.length >= MAX_WAITING_CLAIMS) return refuse('many-claims');
  let number = 1000 + Math.floor(random * (9000 - CLAIMS_KEPT));
  while (roster.claims.some((claim) => claim.number === number)) number++;
  const settled = others.claims.filter((claim) => !waiting.includes(claim) && !isExpired(claim, now));
  const claim = { number, member: place.id, player: ids[0] ?? '', askedAt: now, isRefused: false };
  return accept({ ...roster, claims: [...settled, ...waiting, claim].slice(-CLAIMS_KEPT) });
}

export type Answerable = { claim: Claim; place: Member };

/** The waiting claim with this number, if `ids` are the organiser's. */
export function claimToAnswer(
  roster: Roster,
  ids: string[],
  number: number,
  now: number,
): Result<Answerable, ClaimRefusal> {
  if (memberAmong(roster, ids)?.id !== roster.organiser) return refuse('not-organiser');
  const claim = waitingClaims(roster, now).find((one) => one.number === number);
  const place = roster.members.find(({ id }) => id === claim?.member);
  return claim && place ? accept({ claim, place }) : refuse('no-claim');
}

export const withRefused = (roster: Roster, isRefused: (claim: Claim) => boolean): Roster => ({
  ...roster,
  claims: roster.claims.map((claim) => (isRefused(claim) ? { ...claim, isRefused: true } : claim)),
});

/** Gives the place to the claimant, in whom a second name of theirs ends. Other claims to it are refused. */
export function handedOver(roster: Roster, { claim, place }: Answerable): Roster {
  const doubles = roster.members.filter(({ player }) => player === claim.player);
  const answered = withRefused(withoutClaimsBy(roster, [claim.player]), ({ member }) => member === place.id);
  return withOnePlace(answered, place, doubles, claim.player);
}
