// What a player may do about their own devices.
import { randomToken } from '../bytes';
import { withAccount } from './account';
import { cookieFor, credentialOf } from './cookie';
import { erasing, finishErasure } from './erasure';
import { type Player, updatePlayer } from './player';

/**
 * Phones linked in format 1 share one secret. This one gets its own before the others are signed out, and
 * in a request of its own, so that a lost reply cannot lock it out.
 */
export async function renewSecret(player: Player): Promise<void> {
  const secret = randomToken();
  player.cookie = await updatePlayer(player, [], (_, { id, account }) => ({
    outcome: cookieFor(id, secret),
    changes: withAccount({ ...account, devices: [...account.devices, credentialOf(secret)] }),
  }));
}

export const signOthersOut = (player: Player): Promise<null> =>
  updatePlayer(player, [], (_, { account }) => ({
    outcome: null,
    changes: withAccount({ ...account, devices: [credentialOf(player.cookie)], links: [] }),
  }));

export async function erasePlayer(player: Player): Promise<void> {
  const id = await updatePlayer(player, 'all', (fields, identity) => ({
    outcome: identity.id,
    changes: Object.keys(fields).length > 0 ? erasing(player, fields, identity.account) : undefined,
  }));
  await finishErasure(player, id);
}
