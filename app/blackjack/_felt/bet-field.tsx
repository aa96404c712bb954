'use client';

import { type ReactNode, useRef, useState } from 'react';

type Props = { initial: string; chips: number[]; isRefused: boolean; children: ReactNode };

/** Tapping a chip fills in the field. Without script, the same button asks the server to fill it in. */
export function BetField({ initial, chips, isRefused, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(initial);
  return (
    <>
      <div className="row">
        <label className="unseen" htmlFor="aposta">
          Aposta
        </label>
        <input
          className="input bet"
          ref={input}
          name="aposta"
          id="aposta"
          aria-invalid={isRefused || undefined}
          inputMode="numeric"
          autoComplete="off"
          defaultValue={initial}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {children}
      </div>
      <div className="bet-chips">
        {chips.map((chip) => (
          <button
            className={`chip chip-${chip}`}
            type="submit"
            name="ficha"
            value={chip}
            aria-pressed={typed === String(chip)}
            onClick={(event) => {
              event.preventDefault();
              if (input.current) input.current.value = String(chip);
              setTyped(String(chip));
            }}
            key={chip}
          >
            {`${chip} `}
          </button>
        ))}
      </div>
    </>
  );
}
