// What an organiser does with cards: adding pupils, issuing their keys and replacing one.

import { deriveToken } from '../bytes';
import { dayAt } from '../calendar/day';
import { issueCard } from '../player/card-players';
import { newCardId } from '../player/cookie';
import { identify, idsOf, type Player } from '../player/player';
import { isInCharge } from '../player/visits';
import { refuse } from '../result';
import { changeRoster, type TurmaRefusal } from './commands';
import { TURMAS } from './feature';
import { readRoster } from './record';
import { cardsIn, isOrganiserAmong, type ListEntry, withPupils } from './roster';

/** Issues the cards that have no key yet. With `replacing`, it gives that one member a new key instead. */
export async function issueCards(
  organiser: Player,
  turmaId: string,
  replacing?: number,
): Promise<TurmaRefusal | null> {
  const [own, roster] = [await identify(organiser), await readRoster(organiser.store, turmaId)];
  if (!roster || !isOrganiserAmong(roster, idsOf(own))) return 'not-organiser';
  const replace = replacing !== undefined;
  if (replace && !isInCharge(own)) return 'unconfirmed';
  const cards = cardsIn(roster).filter(({ id }) => !replace || id === replacing);
  await Promise.all(
    cards.map(({ player, joinedOn }) =>
      issueCard(organiser, player, TURMAS.set([{ id: roster.id, day: joinedOn }]), { replace }),
    ),
  );
  return null;
}

/**
 * One write puts all the newcomers in the roster, and their players are made afterwards. Sending the same form again
 * adds nobody, and makes any player that is still missing.
 */
export async function addPupils(
  organiser: Player,
  turmaId: string,
  nonce: string,
  entries: ListEntry[],
): Promise<TurmaRefusal | null> {
  const list = { tag: deriveToken(nonce, JSON.stringify(entries)), entries, players: entries.map(newCardId) };
  const refusal = await changeRoster(organiser, turmaId, (roster, ids) =>
    roster && isOrganiserAmong(roster, ids)
      ? withPupils(roster, list, dayAt(Date.now()))
      : refuse('not-organiser'),
  );
  return refusal ?? issueCards(organiser, turmaId);
}
