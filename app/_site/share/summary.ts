import type { ReactNode } from 'react';
import type { Card } from '@/lib/cards/card';
import type { ResultLayout, SharedResult } from '@/lib/share/result';
import type { Accent } from '../frame/shell';

/** A result in words. The message, the page behind the link and its picture are all made from this. */
export type Summary = {
  game: string;
  accent: Accent;
  /** Which day or variant. */
  occasion: string;
  headline: string;
  figure: string;
  details: string[];
  emoji: string;
  picture: { letters: string } | { cards: Card[]; marks?: boolean[] };
  play: { href: string; label: string };
};

/** One kind of shared link: the numbers that it carries, and how they read. */
export type ResultKind<Name extends string = string> = ResultLayout<Name> & {
  summarise(result: SharedResult<Name>): Summary;
  /** The result beside the opener's own, or null if they have none. */
  compare?(result: SharedResult<Name>): Promise<ReactNode>;
};

export const summaryText = ({ game, occasion, headline, figure, emoji, details }: Summary): string =>
  [`${game} · ${occasion}`, `${headline} · ${figure}`, emoji, details.join(' · ')].join('\n');

const BAR_LENGTH = 8;

/** A row of emoji squares, filled to `share`. It is empty only at 0, and full only at 1. */
export function scoreBar(square: string, share: number): string {
  const between = Math.min(BAR_LENGTH - 1, Math.max(1, Math.round(BAR_LENGTH * share)));
  const filled = share >= 1 ? BAR_LENGTH : share > 0 ? between : 0;
  return square.repeat(filled) + '⬜'.repeat(BAR_LENGTH - filled);
}

/** The size, in pixels, of the picture that a chat app shows for a link. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };
