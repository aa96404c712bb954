import { HIVE_SIZE } from './letters';

export type WordKind = 'palindrome' | 'perfect-pangram' | 'pangram' | 'plain';

export const BONUS_POINTS = { palindrome: 20, 'perfect-pangram': 50, pangram: 30 } as const;

export const isPangram = (key: string): boolean => key.length >= HIVE_SIZE && new Set(key).size === HIVE_SIZE;

export function wordKind(key: string): WordKind {
  if (key[0] === key[key.length - 1] && key === [...key].reverse().join('')) return 'palindrome';
  if (!isPangram(key)) return 'plain';
  return key.length === HIVE_SIZE ? 'perfect-pangram' : 'pangram';
}

export function wordPoints(key: string): number {
  const kind = wordKind(key);
  return kind === 'plain' ? key.length : BONUS_POINTS[kind];
}
