import { quickSeats } from '@/lib/cards/seating';
import { type Options, trintaEUm } from '@/lib/trinta-e-um/card-game';
import type { Move } from '@/lib/trinta-e-um/rules/game';
import { USUAL_MATCH_TARGET } from '@/lib/trinta-e-um/rules/rules';
import type { State } from '@/lib/trinta-e-um/rules/state';
import type { View } from '@/lib/trinta-e-um/rules/view';
import type { CardFace } from '../_cards/card-face';

import { Welcome } from '../_cards/welcome';
import { TrintaEUmFelt } from './_felt/felt';
import { readMove } from './_felt/read-move';
import { finalScreen, ScoreScreen } from './_summary/score-screens';
import { PERFECT_HAND, TRINTA_RESULT } from './_summary/summary';
import { TrintaEUmCard } from './home-card';
import { CHOICES, optionFields, readOptions } from './options';

export const trintaEUmFace: CardFace<State, Move, View, Options> = {
  id: trintaEUm.id,
  game: trintaEUm,
  stackUnit: 'ponto',
  title: 'Trinta e Um',
  description:
    'Três cartas e uma troca: quem chega mais perto de 31? De 2 a 10 jogadores, com gente ou robôs.',
  accent: 'wine',
  sheet: 'trinta-e-um',
  home: { fields: () => [trintaEUm.id] },
  HomeCard: TrintaEUmCard,
  results: [TRINTA_RESULT],
  poster: {
    occasion: 'Três cartas, uma troca',
    figure: 'Manter ou trocar?',
    picture: { cards: PERFECT_HAND },
  },
  quickSeats: { jogar: quickSeats('strong') },
  tools: [
    { href: '/trinta-e-um/jogadores', icon: 'people', label: 'Nova partida' },
    { href: '/trinta-e-um/regras', icon: 'help', label: 'Regras e estratégia' },
  ],
  subtitle: ({ view }) => `Rodada ${Math.max(1, view.round)}`,
  readMove,
  readOptions,
  optionFields,
  choices: CHOICES,
  skipText: ({ own }) => own && 'Valeram as cartas que você tinha.',
  screens: {
    welcome: (venue) => (
      <Welcome
        venue={venue}
        cards={PERFECT_HAND}
        title="Três cartas, uma troca"
        goal={`Vence quem fizer ${USUAL_MATCH_TARGET} pontos`}
      >
        Quem chegar mais perto de 31 leva a rodada. Figuras valem 10, e o ás vale 1 ou 11.
      </Welcome>
    ),
    felt: (scene) => <TrintaEUmFelt {...scene} />,
    final: finalScreen,
    sides: { placar: { show: (scene) => <ScoreScreen {...scene} /> } },
  },
};
