import type { DailyFace, GameFace } from '@/app/_site/face';
import { count } from '@/app/_site/text/format';
import { dailySoletra } from '@/lib/soletra/daily-game';
import { progressField } from '@/lib/soletra/fields';
import { seenPlayerTag } from '@/lib/soletra/progress';
import type { DayResult } from '@/lib/soletra/rules/day-result';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { pointsOf, rankProgress } from '@/lib/soletra/rules/score';
import { dailySource } from '@/lib/soletra/words/source';
import { SoletraCard } from './_face/home-card';
import { beforeMerge, erasure, privacy } from './_face/player-data';
import { KeptInStep } from './_outbox/kept-in-step';
import { WaitingWords } from './_outbox/waiting-words';
import { comingDays } from './_panel/coming-days';
import { wordCorrections } from './_panel/words';
import { puzzlePath } from './_puzzle/paths';
import { rankName } from './_puzzle/rank-names';
import { sideBySide } from './_share/side-by-side';
import { SOLETRA_RESULT } from './_share/summary';

const daily: DailyFace<DayResult> = {
  game: dailySoletra,
  name: 'Soletra',
  path: puzzlePath,
  resultText: ({ points, words, pangrams, clues }, day) =>
    [
      rankName(rankProgress(points, pointsOf(answersOf(dailySource(day).puzzle))).rank),
      count(words, 'palavra'),
      pangrams > 0 ? count(pangrams, 'pangrama') : [],
      clues > 0 ? count(clues, 'pista') : [],
    ]
      .flat()
      .map((part) => part.replaceAll(' ', '\u00a0'))
      .join(' · '),
  goal: { emoji: '🐝', what: 'fechar a colmeia', met: 'A turma achou todas as palavras!' },
  newPuzzlePath: '/soletra/criar',
};

export const soletraFace: GameFace = {
  id: 'soletra',
  title: 'Soletra',
  description: 'Sete letras, um desafio novo por dia. Quantas palavras você encontra?',
  accent: 'honey',
  sheet: 'soletra',
  home: {
    fields: (day) => [progressField(day).name],
    section: (own) => <KeptInStep owner={seenPlayerTag(own)} />,
    links: {
      Arquivo: '/soletra/arquivo',
      Estatísticas: '/soletra/estatisticas',
      'Criar um Soletra': '/soletra/criar',
    },
  },
  daily,
  everyPage: <WaitingWords />,
  privacy,
  erasure,
  beforeMerge,
  panel: {
    summary: comingDays,
    tab: { label: 'Palavras', ver: 'palavras', params: ['mais', 'menos'], show: wordCorrections },
  },
  invitations: {
    desafio: {
      game: 'Soletra',
      accent: 'honey',
      occasion: 'Feito por um jogador',
      figure: 'Quantas você acha?',
      headline: 'Jogar o desafio',
      picture: { letters: 'adesfio' },
    },
  },
  targetHeading: ({ title, texts }) => ({ kind: `Desafio de ${count(texts.length, 'palavra')}`, title }),
  HomeCard: SoletraCard,
  results: [{ ...SOLETRA_RESULT, compare: sideBySide }],
  poster: {
    occasion: 'Sete letras, muitas palavras',
    figure: 'Quantas você acha?',
    picture: { letters: 'esoltra' },
  },
};
