import type { Clue } from '@/lib/games/soletra/hints';

export const clueText = ({ start, length }: Clue): string => `${start.toUpperCase()}… (${length} letras)`;
