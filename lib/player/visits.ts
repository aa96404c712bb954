// A visit is a credential that soon ends. The visitor may have walked away, so whatever gives lasting control of the
// player, or destroys something, needs the key to be typed again.

import type { Account, Visit } from './account';
import { isCard } from './cookie';
import type { Identity } from './player';

export const VISIT_HOURS = 4;

/** How long typing the key again counts for. */
const CONFIRMED_MS = 5 * 60_000;

export const liveVisits = ({ visits }: Account): Visit[] =>
  visits.filter(({ endsAt }) => endsAt > Date.now());

/** Whether this device may see and replace keys, sign others out, merge and erase. A card never may. */
export const isInCharge = ({ id, visit }: Identity): boolean =>
  !isCard(id) && (!visit || visit.confirmedUntil > Date.now());

export const withVisitConfirmed = ({ account, visit }: Identity): Account => ({
  ...account,
  visits: account.visits.map((one) =>
    one.credential === visit?.credential ? { ...one, confirmedUntil: Date.now() + CONFIRMED_MS } : one,
  ),
});
