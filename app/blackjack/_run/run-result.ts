import { type Message, messageLine, pictureLine } from '@/app/_site/share/message';
import type { ResultKind } from '@/app/_site/share/summary';
import { count } from '@/app/_site/text/format';
import { type Ending, RUN_LENGTH, winsIn } from '@/lib/blackjack/rules/run';
import type { SharedResult } from '@/lib/share/result';
import { ACE_AND_KING } from '../_summary/summary';

/** `won` has a bit for each hand, the first lowest. */
const BITS = { won: 10 };

const SQUARES: Record<Ending, string> = { won: '🟩', tied: '⬜', lost: '🟥' };

export const winsText = (wins: number): string =>
  `${wins > 0 ? count(wins, 'vitória') : 'nenhuma vitória'} em ${RUN_LENGTH} mãos`;

export const runResult = (run: Ending[]): SharedResult<'won'> => ({
  won: run.reduce((bits, ending, nth) => bits + Number(ending === 'won') * 2 ** nth, 0),
});

export const runMessage = (run: Ending[]): Message => [
  'Blackjack · Meu recorde',
  pictureLine(
    run.map((ending) => SQUARES[ending]),
    winsIn(run),
    RUN_LENGTH,
  ),
  messageLine('Você ganha mais mãos que eu?'),
];

export const RUN_RESULT: ResultKind<'won'> = {
  letter: 'm',
  bits: BITS,
  summarise({ won }) {
    const marks = Array.from({ length: RUN_LENGTH }, (_, nth) => Boolean((won >> nth) & 1));
    return {
      game: 'Blackjack',
      accent: 'felt',
      occasion: 'Série de dez mãos',
      headline: 'Meu recorde',
      figure: count(marks.filter(Boolean).length, 'vitória'),
      details: ['Em dez mãos de Vinte e um'],
      picture: { cards: ACE_AND_KING, marks },
      play: { href: '/blackjack', label: 'Jogar dez mãos' },
    };
  },
};
