/**
 * The server's statement that, for this device, a copy of today's puzzle plus the words on the phone shows the same
 * as the real page. The worker shows a copy without waiting for the network only while it holds one.
 */
export type Permit = {
  puzzleId: string;
  /** '' for a device that has no player yet. */
  playerTag: string;
  /** The links in the player's bar that a copy lacks, such as the turma's. */
  tools: { href: string; icon: string; label: string }[];
};

/** The result needs no escaping inside a double-quoted attribute. */
export const encodePermit = (permit: Permit): string =>
  encodeURIComponent(JSON.stringify(permit)).replaceAll("'", '%27');

export const decodePermit = (encoded: string): Permit => JSON.parse(decodeURIComponent(encoded));
