// The hive is drawn with outlines, because printers leave backgrounds out.
import type { CSSProperties, ReactNode } from 'react';
import { count } from '@/app/_site/text/format';
import { goalOf } from '@/lib/soletra/custom/terms';
import { linesOf } from '@/lib/soletra/progress';
import { cluedSpelling } from '@/lib/soletra/rules/notes';
import { type Answer, answersOf, spellingsOf } from '@/lib/soletra/rules/puzzle';
import type { CustomSource } from '@/lib/soletra/words/source';

/** The centre comes first. The other cells follow in the board's order. */
const CELLS = [
  [0, 0],
  [0, -2],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [0, 2],
  [1, 1],
] as const;
const BOX = 10;
const BOX_MM = 7;
/** A longer word takes both columns. */
const BOXES_A_COLUMN = 13;

function LineHive({ letters }: { letters: string }): ReactNode {
  const shown = [...letters.toUpperCase()];
  return (
    <svg
      className="line-hive"
      viewBox="-55 -56 110 112"
      role="img"
      aria-label={`Letras ${shown.join(', ')}. A central é ${shown[0]}.`}
    >
      {CELLS.map(([x, y], place) => (
        <g
          className={place === 0 ? 'centre' : undefined}
          transform={`translate(${x * 33} ${y * 19})`}
          key={place}
        >
          <path d="M-10-17h20l10 17-10 17h-20l-10-17z" />
          <text y="7">{shown[place]}</text>
        </g>
      ))}
    </svg>
  );
}

/** A box for each letter, of which `written` fills the first. */
function Boxes({ length, written }: { length: number; written: string }): ReactNode {
  const middles = [...written].map((_, nth) => BOX * (nth + 0.5));
  return (
    <svg
      className="boxes"
      viewBox={`-0.5 -0.5 ${BOX * length + 1} ${BOX + 1}`}
      width={`${BOX_MM * length}mm`}
      role="img"
      aria-label={written.length === length ? written : `${count(length, 'letra')} ${written}`}
    >
      <path d={`M0 0${`h${BOX}v${BOX}h-${BOX}zm${BOX} 0`.repeat(length)}`} />
      <text x={middles.join(' ') || undefined} y="7.7">
        {written.toUpperCase()}
      </text>
    </svg>
  );
}

type Props = { source: CustomSource; isKey: boolean };

export function Worksheet({ source, isKey }: Props): ReactNode {
  const { letters } = source.puzzle;
  const answers = answersOf(source.puzzle);
  const definitionOf = linesOf(source);

  function item({ key, text, pangram }: Answer): ReactNode {
    const spellings = spellingsOf(text);
    const word = cluedSpelling(text, definitionOf, source.clues);
    const line = definitionOf(word);
    const others = spellings.filter((one) => one !== word);
    const start = line ? '' : word.slice(0, Math.ceil(word.length / 2));
    return (
      <li className={key.length > BOXES_A_COLUMN ? 'wide' : undefined} key={key}>
        <p>
          {line ?? 'Complete a palavra.'} {pangram && '★'}{' '}
          {isKey && others.length > 0 && <i>{`Vale também: ${others.join(', ')}.`}</i>}
        </p>
        <div translate="no">
          <Boxes length={key.length} written={isKey ? word : start} />
        </div>
      </li>
    );
  }

  return (
    <article className="worksheet">
      <header>
        <span translate="no">
          <LineHive letters={letters} />
        </span>
        <div>
          <p className="kicker">{isKey ? 'Soletra · Gabarito' : 'Soletra'}</p>
          <h2>
            <bdi translate="no">{source.title}</bdi>
          </h2>
          <p>
            {`Descubra ${count(goalOf(source) ?? answers.length, 'palavra')} usando só as letras da colmeia. Todas têm a letra `}
            <b translate="no">{letters.charAt(0).toUpperCase()}</b>. Vale repetir letras e pôr acento.
            {answers.some(({ pangram }) => pangram) && ' A ★ marca as que usam todas as sete.'}
          </p>
          {!isKey && (
            <p className="pupil">
              <span>Nome:</span> <span>Data:</span>
            </p>
          )}
        </div>
      </header>
      <ol style={{ '--digits': String(answers.length).length } as CSSProperties}>{answers.map(item)}</ol>
    </article>
  );
}
