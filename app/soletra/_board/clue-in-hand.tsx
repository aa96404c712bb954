import type { ReactNode } from 'react';
import type { Clue } from '@/lib/soletra/rules/notes';
import { ClueText } from '../_list/clue-text';

type Props = { clue?: Clue; cluesTaken: number; hasMore: boolean };

/** Between clues it offers the next one, so that the hive stays where it is. */
export function ClueInHand({ clue, cluesTaken, hasMore }: Props): ReactNode {
  return (
    <>
      <div aria-live="polite">{clue && <ClueText clue={clue} key={clue.place} />}</div>
      {clue && !clue.start ? (
        <button className="button quiet" type="submit" name="comeco" value={clue.place}>
          Ver o começo
        </button>
      ) : (
        hasMore && (
          <button className="button quiet" type="submit" name="pistas" value={cluesTaken}>
            {clue ? 'Outra pista' : 'Pedir outra pista'}
          </button>
        )
      )}
    </>
  );
}
