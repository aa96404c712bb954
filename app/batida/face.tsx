import { batida } from '@/lib/batida/card-game';
import type { Move } from '@/lib/batida/rules/game';
import type { State } from '@/lib/batida/rules/state';
import type { View } from '@/lib/batida/rules/view';
import { quickSeats } from '@/lib/cards/seating';
import type { CardFace } from '../_cards/card-face';
import { Welcome } from '../_cards/welcome';
import { BatidaFelt } from './_felt/felt';
import { readMove } from './_felt/read-move';
import { finalScreen, ScoreScreen } from './_summary/score-screens';
import { BATIDA_RESULT, THIRTY_ONE_IN_HEARTS } from './_summary/summary';
import { BatidaCard, BatidaLink } from './home-card';

export const batidaFace: CardFace<State, Move, View, object> = {
  id: batida.id,
  game: batida,
  stackUnit: 'vida',
  title: 'Batida',
  description:
    'Compre, descarte e bata: quem fica com a menor mão perde uma vida. De 2 a 9 jogadores, com gente ou robôs.',
  accent: 'wine',
  sheet: 'batida',
  home: { fields: () => [batida.id] },
  HomeCard: BatidaCard,
  beside: { id: 'trinta-e-um', HomeLink: BatidaLink },
  results: [BATIDA_RESULT],
  poster: {
    occasion: 'Compre, descarte e bata',
    figure: 'Vai bater?',
    picture: { cards: THIRTY_ONE_IN_HEARTS },
  },
  quickSeats: { jogar: quickSeats('easy'), 'jogar-fortes': quickSeats('strong') },
  tools: [
    { href: '/batida/jogadores', icon: 'people', label: 'Nova partida' },
    { href: '/batida/regras', icon: 'help', label: 'Regras' },
  ],
  subtitle: ({ view, isOver }) => (isOver ? 'Fim de partida' : `Rodada ${view.round}`),
  readMove,
  readOptions: () => ({}),
  optionFields: () => ({}),
  choices: [],
  skipText: ({ sight }) => (sight?.cards.length ? 'As suas cartas valem como estão.' : null),
  screens: {
    welcome: (venue) => (
      <Welcome
        venue={venue}
        cards={THIRTY_ONE_IN_HEARTS}
        title="Compre, descarte e bata"
        goal="Três vidas: vence quem sobrar"
        second={{ name: 'jogar-fortes', label: 'Contra robôs fortes' }}
      >
        Junte cartas do mesmo naipe, até 31. Quando alguém bate, a menor mão perde uma vida.
      </Welcome>
    ),
    felt: (scene) => <BatidaFelt {...scene} />,
    final: finalScreen,
    sides: { placar: { show: (scene) => <ScoreScreen {...scene} /> } },
  },
};
