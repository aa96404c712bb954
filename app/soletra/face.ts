import { historyFields } from '@/lib/player/soletra';
import { progressField } from '@/lib/player/soletra-fields';
import type { Face } from '../_share/face';
import { SoletraCard } from './_parts/home-card';
import { sideBySide } from './_parts/side-by-side';
import { SOLETRA_RESULT } from './_parts/summary';

export const soletraFace: Face = {
  id: 'soletra',
  title: 'Soletra',
  description: 'Sete letras, um desafio novo por dia. Quantas palavras você encontra?',
  accent: 'honey',
  sheet: 'soletra',
  homeFields: (day) => [progressField(day).name, ...historyFields(day)],
  HomeCard: SoletraCard,
  results: [{ ...SOLETRA_RESULT, compare: sideBySide }],
  poster: {
    occasion: 'Sete letras, muitas palavras',
    figure: 'Quantas você acha?',
    picture: { letters: 'esoltra' },
  },
};
