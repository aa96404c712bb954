import { memo, type ReactNode } from 'react';

/** The centre, then top, upper left, upper right, lower left, bottom, lower right. */
export const Hive = memo(
  ({ letters, order }: { letters: string; order: string }): ReactNode => (
    <fieldset className="hive" translate="no">
      <legend className="unseen">{`Colmeia, com ${letters.charAt(0).toUpperCase()} no centro: `}</legend>
      {[...`0${order}`].map((index, place) => {
        const letter = letters.charAt(Number(index));
        return (
          <button
            className={`cell cell-${place}`}
            type="submit"
            name="letra"
            value={letter}
            aria-label={place === 0 ? `${letter.toUpperCase()}, letra central` : undefined}
            key={letter}
          >
            {letter.toUpperCase()}
          </button>
        );
      })}
    </fieldset>
  ),
);
