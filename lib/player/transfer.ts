// The private link that brings a player to another device.

import { deriveToken, randomToken } from '../bytes';
import { seal, unseal } from '../seal';
import { ensureSecret, readSecret } from '../store/secret';
import { onPrimary } from '../store/store';
import { type Account, withAccount } from './account';
import { credentialOf, secretIn } from './cookie';
import type { Site } from './feature';
import { mergePlayers } from './merge';
import type { Picks } from './merge-steps';
import { type Identity, identify, type Player, updatePlayer } from './player';
import { NEW_PLAYER } from './rate-limit';

export const TRANSFER_MINUTES = 10;

/** The code is the maker's cookie, a deadline and a nonce, sealed with the site's secret. */
export async function makeTransfer(player: Player, now: number): Promise<string> {
  const nonce = randomToken().slice(0, 8);
  await updatePlayer(player, [], (_, { account }) => ({
    outcome: null,
    changes: withAccount({
      ...account,
      devices: [...account.devices, credentialOf(player.cookie)],
      links: [...account.links, { nonce, usedBy: null }],
    }),
  }));
  const deadline = (now + TRANSFER_MINUTES * 60_000).toString(36);
  return seal(await ensureSecret(player.store), `${player.cookie} ${deadline} ${nonce}`);
}

export type Transfer = { maker: Player; msLeft: number; nonce: string };

/** Null when the code is forged or has expired. */
export async function readTransfer(
  { store, features }: Site,
  code: string,
  now: number,
): Promise<Transfer | null> {
  const secret = await readSecret(store);
  const [cookie, deadline = '', nonce] = (secret && (await unseal(secret, code)))?.split(' ') ?? [];
  const msLeft = Number.parseInt(deadline, 36) - now;
  if (!cookie || !nonce || !(msLeft > 0)) return null;
  return {
    maker: { store: onPrimary(store), features, cookie },
    msLeft,
    nonce,
  };
}

/**
 * Identifies the device that used a link. It is not the device's credential, which the maker's account may hold
 * only after the merge.
 */
const userOf = (nonce: string, cookie: string): string => deriveToken(nonce, secretIn(cookie));

export type TransferState = 'open' | 'used' | 'void';

/** A link stays open to the device that used it, so that a double tap or a retry is harmless. */
export function transferState(
  transfer: Transfer,
  maker: Identity,
  cookie: string | undefined,
): TransferState {
  const link = maker.account.links.find(({ nonce }) => nonce === transfer.nonce);
  if (maker.wasForgotten || !link) return 'void';
  return !link.usedBy || (cookie && link.usedBy === userOf(link.nonce, cookie)) ? 'open' : 'used';
}

const usedBy = (account: Account, nonce: string, cookie: string): Account => ({
  ...account,
  links: [...account.links.filter((link) => link.nonce !== nonce), { nonce, usedBy: userOf(nonce, cookie) }],
});

/** Merges the player with the link's maker, and says whether it succeeded. In `picks`, `kept` stands for the maker. */
export async function acceptTransfer(player: Player, transfer: Transfer, picks: Picks): Promise<boolean> {
  const own = await identify(player, 'all');
  // A device that was erased before it opened the link is simply a newcomer.
  player.wasForgotten = false;
  if (Object.keys(own.fields).length === 0) await player.mayCreate?.(NEW_PLAYER);
  const isOurs = await updatePlayer(transfer.maker, [], (_, maker) => {
    if (maker.id === own.id) return { outcome: true };
    if (transferState(transfer, maker, player.cookie) !== 'open') return { outcome: false };
    return { outcome: true, changes: withAccount(usedBy(maker.account, transfer.nonce, player.cookie)) };
  });
  return isOurs && mergePlayers(transfer.maker, player, picks);
}
