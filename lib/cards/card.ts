/** 0 to 51: A♠ to K♠, then ♥, ♦ and ♣. */
export type Card = number;

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const SUITS = ['♠', '♥', '♦', '♣'] as const;
export const SUIT_NAMES = ['espadas', 'copas', 'ouros', 'paus'] as const;
export const DECK_SIZE = RANKS.length * SUITS.length;

export const ACE = 1;
export const TEN = 10;

export const rankIndex = (card: Card): number => card % RANKS.length;

export const suitIndex = (card: Card): number => Math.floor(card / RANKS.length);

/** An ace is 1 here, and a face 10. */
export const cardValue = (card: Card): number => Math.min(rankIndex(card) + 1, TEN);

export const cardText = (card: Card): string => `${RANKS[rankIndex(card)]}${SUITS[suitIndex(card)]}`;

/** New decks, one after another. */
export const newDecks = (count: number): Card[] =>
  Array.from({ length: count * DECK_SIZE }, (_, at) => at % DECK_SIZE);

export type Total = { total: number; soft: boolean };

/** Counts as 11 as many aces as fit within `limit`. The total is soft when any ace is. */
export function bestTotal(values: readonly number[], limit: number): Total {
  const hard = values.reduce((sum, value) => sum + value, 0);
  const aces = values.filter((value) => value === ACE).length;
  const raised = Math.max(0, Math.min(aces, Math.floor((limit - hard) / 10)));
  return { total: hard + 10 * raised, soft: raised > 0 };
}

/** The values in text such as "A,10,K" or "a 7". Null if any part is not a rank. */
export function readValues(text: string): number[] | null {
  const names: readonly string[] = RANKS;
  const parts = text
    .toUpperCase()
    .split(/[\s,;+♠♥♦♣]+/)
    .filter(Boolean);
  const ranks = parts.map((part) => names.indexOf(['1', '11', 'ÁS', 'AS'].includes(part) ? 'A' : part));
  return ranks.includes(-1) ? null : ranks.map(cardValue);
}

export const valueText = (value: number): string => RANKS[value - 1] ?? '';
