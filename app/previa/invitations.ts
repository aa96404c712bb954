import { offeredCardGames, offeredGames, offeredTitles } from '@/app/_faces';
import type { GameFace } from '@/app/_site/face';
import { siteName } from '@/app/_site/server/settings';
import type { PosterContent } from './poster';

const invitation = ({
  title,
  accent,
  poster,
}: Pick<GameFace, 'title' | 'accent' | 'poster'>): PosterContent => ({
  game: title,
  accent,
  headline: 'Vem jogar',
  details: ['Grátis', 'sem cadastro', 'sem anúncios'],
  ...poster,
});

const site = (): PosterContent =>
  invitation({
    title: siteName(),
    accent: 'honey',
    poster: {
      occasion: offeredTitles(),
      figure: 'Puxe uma cadeira',
      picture: { letters: 'esoltra' },
    },
  });

const AT_TABLE = { occasion: 'Mesa de amigos', figure: 'Guardamos o seu lugar', headline: 'Entrar na mesa' };

/** The posters of pages that carry no score. */
export const invitations = (): Map<string, PosterContent> =>
  new Map<string, PosterContent>([
    ['varanda', site()],
    [
      'turma',
      {
        ...site(),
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
        ...site(),
        game: 'Soletra',
        occasion: 'Feito por um jogador',
        figure: 'Quantas você acha?',
        headline: 'Jogar o desafio',
        picture: { letters: 'adesfio' },
      },
    ],
    ...offeredGames().map((face) => [face.id, invitation(face)] as const),
    ...offeredCardGames().map((face) => [`mesa-${face.id}`, { ...invitation(face), ...AT_TABLE }] as const),
  ]);
