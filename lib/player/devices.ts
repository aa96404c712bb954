// What a player may do about their own devices.
import { randomToken } from '../bytes';
import { withAccount } from './account';
import { cookieFor, credentialOf } from './cookie';
import { erasing, finishErasure } from './erasure';
import { type Player, updatePlayer } from './player';

/**
 * Two devices may hold the same secret. Before it signs the others out, this device gets a new one, so that it
 * stays signed in. That takes a separate request, so that a lost reply cannot lock the device out.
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
