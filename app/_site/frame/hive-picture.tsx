import type { ReactNode } from 'react';

/** The hive as an illustration: nothing to press. */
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
