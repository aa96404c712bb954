import type { DailyFace } from '@/app/_site/face';
import { blackjack, type CoachedView, type Options } from '@/lib/blackjack/card-game';
import { type ChallengeScore, dailyChallenge } from '@/lib/blackjack/feature';
import type { Move } from '@/lib/blackjack/rules/game';
import type { State } from '@/lib/blackjack/rules/state';
import type { CardFace } from '../_cards/card-face';
import { BlackjackFelt, nextVariant } from './_felt/felt';
import { OptionsScreen } from './_felt/options-screen';
import { readDraft, readMove, readOptions } from './_felt/read-move';
import { runScreen } from './_run/run';
import { RUN_RESULT } from './_run/run-result';
import { ACE_AND_KING, BLACKJACK_RESULT, skipText } from './_summary/summary';
import { finalScreen, summaryScreen } from './_summary/summary-screen';
import { CHALLENGE_RESULT } from './desafio/challenge-result';
import { ChallengeCard } from './desafio/home-card';
import { sideBySide } from './desafio/side-by-side';
import { BlackjackCard } from './home-card';
import { CHALLENGE_PATH } from './paths';
import { VARIANT_TITLES } from './words';

const daily: DailyFace<ChallengeScore> = {
  game: dailyChallenge,
  name: 'desafio do Blackjack',
  caption: 'desafio',
  HomeCard: ChallengeCard,
  path: () => CHALLENGE_PATH,
  resultText: ({ right, asked }) => `${right}/${asked}`,
};

export const blackjackFace: CardFace<State, Move, CoachedView, Options> = {
  id: blackjack.id,
  game: blackjack,
  stackUnit: 'ficha',
  title: 'Blackjack',
  description: 'Uma rodada em um toque, com um treinador que faz as contas. Sem dinheiro de verdade.',
  accent: 'felt',
  sheet: 'blackjack',
  home: { fields: () => [blackjack.id] },
  HomeCard: BlackjackCard,
  daily,
  privacy: { 'No servidor': 'Do Blackjack, as fichas e os seus acertos e erros nos treinos e desafios.' },
  results: [BLACKJACK_RESULT, RUN_RESULT, { ...CHALLENGE_RESULT, compare: sideBySide }],
  poster: {
    occasion: 'Só fichas de brincadeira',
    figure: 'Pedir ou parar?',
    picture: { cards: ACE_AND_KING },
  },
  quickSeats: { jogar: blackjack.soloSeats ?? [] },
  tools: [
    { href: '/blackjack/jogadores', icon: 'people', label: 'Vários jogadores neste celular' },
    { href: '/blackjack?ver=resumo', icon: 'chart', label: 'Estatísticas' },
    { href: '/blackjack/regras', icon: 'help', label: 'Regras e estratégia' },
  ],
  subtitle: (scene) => `Mesa ${VARIANT_TITLES[nextVariant(scene)]}`,
  readMove,
  readDraft,
  readOptions,
  optionFields: ({ variant }) => ({ mesa: variant }),
  choices: [{ name: 'mesa', label: 'Mesa', values: Object.entries(VARIANT_TITLES) }],
  skipText,
  optionsTitle: ({ variant }) => VARIANT_TITLES[variant],
  screens: {
    felt: (scene) => <BlackjackFelt {...scene} />,
    final: finalScreen,
    sides: {
      resumo: { show: summaryScreen },
      sapato: { show: (scene) => <OptionsScreen {...scene} />, outlastsMatch: true },
      serie: { show: runScreen },
    },
  },
};
