import { type RefObject, useRef, useState } from 'react';
import { type DraftKey, pressKey } from './draft';

type WordField = {
  /** The input is uncontrolled, so that what was typed before the script ran is kept. */
  ref: RefObject<HTMLInputElement | null>;
  /** The refused word that the field is holding, if any. */
  refused: string;
  press(key: DraftKey): void;
  /** Hands a refused word back, unless the player has begun another. */
  handBack(word: string): void;
  /** Clears a refused word that the player has not touched since. */
  dropRefused(): void;
  onInput(): void;
  onFocus(): void;
};

export function useWordField(initiallyRefused: string): WordField {
  const ref = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState(initiallyRefused);

  return {
    ref,
    refused,
    press(key) {
      const input = ref.current;
      if (input) input.value = pressKey(input.value, key, input.value === refused);
      setRefused('');
    },
    handBack(word) {
      const input = ref.current;
      if (!input || input.value) return;
      input.value = word;
      setRefused(word);
      // Selecting would focus the field, and on a phone raise the keyboard.
      if (document.activeElement === input) input.select();
    },
    dropRefused() {
      if (refused && ref.current?.value === refused) ref.current.value = '';
      setRefused('');
    },
    onInput: () => setRefused(''),
    onFocus: () => (refused ? ref.current?.select() : undefined),
  };
}
