import type { FormClient, FormPage } from '../support/form-client';

/** A form to send, for a screen that has no address of its own. `shows` is some text of that screen. */
export type Sending = { typed: Record<string, string>; label: string; shows: string };

/** Looks at a screen as the given player would see it now. */
export type Look = (name: string, player: FormClient, path: string, sending?: Sending) => Promise<void>;

/** What a tour is given: a way to look, and new players, who reach each screen by plain forms. */
export type Visit = { look: Look; newPlayer(): FormClient };

/** As long as names may be. */
export const NAMES = ['Maria Eduarda Santos', 'Maria Eduarda Soares', 'Washington Guimarães', 'Bia'];

export const press = async (
  player: FormClient,
  path: string,
  label: string | RegExp,
  typed?: Record<string, string>,
): Promise<FormPage> => player.press(await player.open(path), label, typed);

/** The first address in the page that `pattern` finds. */
export function addressIn({ html, path }: FormPage, pattern: RegExp): string {
  const [address] = pattern.exec(html) ?? [];
  if (!address) throw new Error(`Nothing like ${pattern} on ${path}`);
  return address;
}
