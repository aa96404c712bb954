import type { ReactNode } from 'react';

/** A picture of the hive, with no buttons. */
export function HivePicture({ letters }: { letters: string }): ReactNode {
  const shown = [...letters.toUpperCase()];
  return (
    <div
      className="hive"
      role="img"
      translate="no"
      aria-label={`Letras ${shown.join(', ')}. A central é ${shown[0]}.`}
    >
      {shown.map((letter, place) => (
        <span className={`cell cell-${place}`} key={letter}>
          {letter}
        </span>
      ))}
    </div>
  );
}
