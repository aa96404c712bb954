import type { ReactNode } from 'react';

/** A puzzle that one press creates. `words` are some of the author's, each with its clue or ''. */
export type Card = {
  value: string;
  heading: string;
  letters: string;
  words: [string, string][];
  notes: string[];
  button: string;
};

/** It belongs inside the form. */
export function Proposals({ cards }: { cards: Card[] }): ReactNode {
  return cards.map(({ value, heading, letters, words, notes, button }) => (
    <section className="panel stack proposal" key={value}>
      <h3>{heading}</h3>
      <p className="proposal-letters" translate="no">
        <b>{letters.charAt(0)}</b> <span className="unseen">no centro, </span>
        {[...letters.slice(1)].join(' ')}
      </p>
      <div className="proposal-words" translate="no">
        {words.map(([word, clue]) =>
          clue ? (
            <p key={word}>
              <b>{word}</b> <small>dica:</small> {clue}
            </p>
          ) : (
            <b key={word}>{`${word} `}</b>
          ),
        )}
      </div>
      {notes.map((note) => (
        <p className="soft" key={note}>
          {note}
        </p>
      ))}
      <button className="button primary" type="submit" name="proposta" value={value}>
        {button}
      </button>
    </section>
  ));
}
