// Drawn by Satori: flexbox and inline styles only, and Latin text only, since any other glyph is fetched.

import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { siteName } from '@/app/_site/server/settings';
import type { Summary } from '@/app/_site/share/summary';
import { type Card, RANKS, rankIndex, suitIndex } from '@/lib/cards/card';

export type PosterContent = Omit<Summary, 'play'>;

const INK = '#2b2117';
const CREAM = '#fff6dc';
const ACCENTS = { honey: ['#f5bd2f', INK], felt: ['#176044', '#fff'], wine: ['#7d1f3b', '#fff'] };
const CENTRED: CSSProperties = { display: 'flex', alignItems: 'center', justifyContent: 'center' };

const CARD: CSSProperties = {
  display: 'flex',
  flexDirection: 'column',
  position: 'absolute',
  width: 200,
  height: 280,
  paddingLeft: 16,
  border: '2px solid #cfc4ad',
  borderRadius: 20,
  background: '#fffdf8',
};

/** Columns and rows from the centre, in the hive's order. */
const CELLS = [
  [0, 0],
  [0, -1],
  [-1, -0.5],
  [1, -0.5],
  [-1, 0.5],
  [0, 1],
  [1, 0.5],
] as const;

function hive(letters: string): ReactNode {
  return CELLS.map(([column, row], index) => (
    <div
      key={letters.charAt(index)}
      style={{
        ...CENTRED,
        position: 'absolute',
        left: 172 + column * 125,
        top: 247 + row * 144,
        width: 156,
        height: 135,
      }}
    >
      <svg width="156" height="135" style={{ position: 'absolute' }} aria-hidden="true">
        <path d="M39 0h78l39 67.5L117 135H39L0 67.5z" fill={index === 0 ? INK : CREAM} />
      </svg>
      <div style={{ fontSize: 68, color: index === 0 ? CREAM : INK }}>
        {letters.charAt(index).toUpperCase()}
      </div>
    </div>
  ));
}

/** The curves that suits.css traces, in the order of `SUITS`. */
const SUIT_PATHS = [
  'M10 0C7 5 1 7 1 12c0 4 5 5 8 2l-2 6h6l-2-6c3 3 8 2 8-2 0-5-6-7-9-12',
  'M10 20C7 14 0 11 0 6c0-6 8-7 10-1 2-6 10-5 10 1 0 5-7 8-10 14',
  'm10 0 8 10-8 10-8-10',
  'M7 8a4.5 4.5 0 1 1 6 0 4.5 4.5 0 1 1-2 6l2 6H7l2-6a4.5 4.5 0 1 1-2-6',
];

function fan(cards: Card[]): ReactNode {
  return cards.map((card, index) => {
    const offset = index - (cards.length - 1) / 2;
    const color = [1, 2].includes(suitIndex(card)) ? '#bd1f24' : INK;
    const suit = (size: number, style?: CSSProperties): ReactNode => (
      <svg width={size} height={size} viewBox="0 0 20 20" style={style} aria-hidden="true">
        <path d={SUIT_PATHS[suitIndex(card)]} fill={color} />
      </svg>
    );
    const position = {
      left: 150 + offset * 104,
      top: 170 + Math.abs(offset) * 16,
      transform: `rotate(${offset * 12}deg)`,
    };
    return (
      <div key={card} style={{ ...CARD, ...position, color }}>
        <div style={{ fontSize: 70 }}>{RANKS[rankIndex(card)]}</div>
        {suit(46)}
        {suit(104, { position: 'absolute', right: 14, bottom: 18 })}
      </div>
    );
  });
}

/** Right and wrong answers, in a row under the cards. */
function markRow(marks: boolean[]): ReactNode {
  return (
    <div
      style={{
        ...CENTRED,
        position: 'absolute',
        left: 22,
        top: 510,
        padding: 8,
        borderRadius: 16,
        background: CREAM,
      }}
    >
      {marks.map((mark, index) => (
        <svg key={index} width="44" height="44" viewBox="0 0 22 22" aria-hidden="true">
          <rect x="1" y="1" width="20" height="20" rx="4" fill={mark ? '#1c7048' : '#b3282c'} />
          <path d={mark ? 'm6 11 4 4 6-8' : 'm7 7 8 8m0-8-8 8'} fill="none" stroke="#fff" strokeWidth="2" />
        </svg>
      ))}
    </div>
  );
}

export function poster({
  game,
  accent,
  occasion,
  headline,
  figure,
  details,
  picture,
}: PosterContent): ReactElement {
  const [background, onAccent] = ACCENTS[accent];
  return (
    <div style={{ display: 'flex', width: '100%', height: '100%', background: '#faf5e9', color: INK }}>
      <div style={{ display: 'flex', flexDirection: 'column', width: 700, padding: '52px 40px 48px 64px' }}>
        <div style={{ fontSize: 64 }}>{game}</div>
        <div style={{ fontSize: 32, color: '#65573f' }}>{occasion}</div>
        <div style={{ marginTop: 'auto', fontSize: figure.length > 11 ? 76 : 104, lineHeight: 1.05 }}>
          {figure}
        </div>
        <div style={{ display: 'flex', marginTop: 14 }}>
          <div
            style={{ padding: '6px 30px 10px', borderRadius: 44, fontSize: 42, background, color: onAccent }}
          >
            {headline}
          </div>
        </div>
        <div style={{ marginTop: 20, fontSize: 29, color: '#65573f' }}>{details.join(' · ')}</div>
        <div style={{ marginTop: 'auto', fontSize: 34 }}>{game === siteName() ? ' ' : siteName()}</div>
      </div>
      <div style={{ ...CENTRED, position: 'relative', width: 500, background }}>
        {'letters' in picture ? hive(picture.letters) : fan(picture.cards)}
        {'cards' in picture && picture.marks && markRow(picture.marks)}
      </div>
    </div>
  );
}
