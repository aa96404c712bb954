// What a player may do about their own devices.
import { randomToken } from '../bytes';
import { ensureSecret } from '../store/secret';
import { readById, withAccount } from './account';
import { cookieFor, credentialOf, playerId } from './cookie';
import { erasing, finishErasure } from './erasure';
import { unindexed, withKeys } from './key-index';
import { newKey } from './keys';
import { idsOf, type Player, updatePlayer } from './player';
import { isInCharge, withVisitConfirmed } from './visits';

/**
 * Two devices may hold the same secret. Before it signs the others out, this device gets a new one, so that it
 * stays signed in. That takes a separate request, so that a lost reply cannot lock the device out.
 */
export async function renewSecret(player: Player): Promise<void> {
  const secret = randomToken();
  player.cookie = await updatePlayer(player, [], (_, { id, account, visit }) =>
    visit
      ? { outcome: player.cookie }
      : {
          outcome: cookieFor(id, secret),
          changes: withAccount({ ...account, devices: [...account.devices, credentialOf(secret)] }),
        },
  );
}

/** Keeps only this device's credential, and replaces the keys. False for a visit that has not been confirmed. */
export async function signOthersOut(player: Player): Promise<boolean> {
  const secret = await ensureSecret(player.store);
  return updatePlayer(player, [], (_, own) => {
    if (!isInCharge(own)) return { outcome: false };
    const [credential, account] = [credentialOf(player.cookie), withVisitConfirmed(own)];
    const devices = own.visit ? [] : [credential];
    const visits = account.visits.filter((visit) => visit.credential === credential);
    return { outcome: true, ...withKeys(own.id, { ...account, devices, visits }, [newKey(secret)]) };
  });
}

/** Voids this device's credential. A player's first one stays valid, because another device may hold the same. */
export const leaveDevice = (player: Player): Promise<null> =>
  updatePlayer(player, [], (_, own) => {
    const [credential, { account }] = [credentialOf(player.cookie), own];
    if (idsOf(own).includes(credential)) return { outcome: null };
    const devices = account.devices.filter((one) => one !== credential);
    const visits = account.visits.filter((one) => one.credential !== credential);
    return { outcome: null, changes: withAccount({ ...account, devices, visits }) };
  });

/** `nothing` means that this device reaches no player. `unconfirmed` is for a visitor who has not typed the key again. */
export type Erasure = 'erased' | 'nothing' | 'unconfirmed';

/** A second try, after a lost reply, also answers `erased`. */
export async function erasePlayer(player: Player): Promise<Erasure> {
  const claimed = playerId(player.cookie);
  const { id, outcome } = await updatePlayer<{ id: string; outcome: Erasure }>(
    player,
    'all',
    (fields, own) => {
      if (!isInCharge(own)) return { outcome: { id: own.id, outcome: 'unconfirmed' } };
      if (Object.keys(fields).length === 0) return { outcome: { id: own.id, outcome: 'nothing' } };
      return {
        outcome: { id: own.id, outcome: 'erased' },
        changes: erasing(player, fields, own.account),
        echoes: unindexed(own.account.keys),
      };
    },
  );
  await finishErasure(player, id);
  if (outcome !== 'nothing') return outcome;
  return (await readById(player.store, claimed, [])).account.fate?.type === 'erased' ? 'erased' : 'nothing';
}
