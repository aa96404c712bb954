import type { ReactNode } from 'react';

/** `own` is the author's clue and `usual` the project's. Either may be ''. */
export type Row = { word: string; own: string; usual: string; isPangram: boolean };

type Props = Row & { isKept: boolean; typed?: string };

export function WordRow({ word, own, usual, isPangram, isKept, typed }: Props): ReactNode {
  return (
    <li>
      <label className="check">
        <input type="checkbox" name={`manter:${word}`} value="1" defaultChecked={isKept} aria-label={word} />
      </label>
      <details open={typed !== undefined}>
        <summary>
          <b translate="no">{word}</b> {isPangram && <small>pangrama</small>} {own && <small>sua dica</small>}{' '}
          <span>{own || usual || <i>Sem dica: toque para escrever uma.</i>}</span>
        </summary>
        <input
          className="input"
          name={`dica:${word}`}
          defaultValue={typed ?? own}
          aria-label={`Dica de ${word}`}
          placeholder={own && usual ? 'Em branco, volta a nossa' : 'Escreva a sua dica'}
          autoComplete="off"
        />
      </details>
    </li>
  );
}
