// `amigo`, in an address or a form, is the score from a friend's link. It is not signed, since it only draws a mark.
import { withQuery } from '@/app/_site/text/url';
import type { BoardPage } from '../_board/state';

export const readFriendScore = (text?: string | null): string | undefined =>
  /^[1-9]\d{0,5}$/.exec(text ?? '')?.[0];

/** A kept copy was drawn for no address in particular, so in the browser the score is read from the address. */
export function withAddressedFriend(page: BoardPage): BoardPage {
  const amigo = readFriendScore(new URLSearchParams(location.search).get('amigo'));
  if (!amigo || page.friendScore !== undefined) return page;
  return { ...page, friendScore: Number(amigo), home: withQuery(page.home, { amigo }) };
}
