import { listOfNames } from '@/app/_cards/names';
import { CARD_FACES, FACES } from '@/app/_faces';
import type { Face } from '@/app/_share/face';
import type { PosterContent } from './poster';

const invitation = ({ title, accent, poster }: Pick<Face, 'title' | 'accent' | 'poster'>): PosterContent => ({
  game: title,
  accent,
  headline: 'Vem jogar',
  details: ['Grátis', 'sem cadastro', 'sem anúncios'],
  ...poster,
});

const SITE = invitation({
  title: 'Varanda',
  accent: 'honey',
  poster: {
    occasion: listOfNames(FACES.map(({ title }) => title)),
    figure: 'Puxe uma cadeira',
    picture: { letters: 'esoltra' },
  },
});

const AT_TABLE = { occasion: 'Mesa de amigos', figure: 'Guardamos o seu lugar', headline: 'Entrar na mesa' };

/** The posters of pages that carry no score. */
export const INVITATIONS = new Map<string, PosterContent>([
  ['varanda', SITE],
  [
    'turma',
    {
      ...SITE,
      game: 'Soletra',
      occasion: 'Convite para uma turma',
      figure: 'Vem jogar com a gente',
      headline: 'Entrar na turma',
      picture: { letters: 'aturmos' },
    },
  ],
  [
    'desafio',
    {
      ...SITE,
      game: 'Soletra',
      occasion: 'Feito por um jogador',
      figure: 'Quantas você acha?',
      headline: 'Jogar o desafio',
      picture: { letters: 'adesfio' },
    },
  ],
  ...FACES.map((face) => [face.id, invitation(face)] as const),
  ...CARD_FACES.map((face) => [`mesa-${face.id}`, { ...invitation(face), ...AT_TABLE }] as const),
]);
