import { memo, type ReactNode, useState } from 'react';
import { Icon } from '@/app/_site/frame/icon';
import { LIST_FIELD, MAX_TYPED_LENGTH } from '@/lib/soletra/rules/waiting-word';
import { submitBoard } from '../actions';
import { Early } from './early';
import { ClueButton, ClueInHand, NoticeText, type PartProps } from './parts';
import { clueInHand } from './state';

// Made once, so that React passes over them at each word.
const CLEAR_KEY = (
  <button className="tool clear" type="submit" name="tecla" value="limpar">
    <Icon name="clear" label="Limpar" />
  </button>
);

const KEYS_BELOW = (
  <>
    <button className="button delete" type="submit" name="tecla" value="apagar">
      Apagar
    </button>{' '}
    <button className="button shuffle" type="submit" name="tecla" value="embaralhar" title="Embaralhar">
      <Icon name="shuffle" label="Embaralhar" />
    </button>{' '}
  </>
);

/** Each shows the digit that can be typed instead. */
const COMMANDS = (
  <>
    <button className="button quiet" type="submit" name="comando" value="1">
      <kbd>1</kbd> Encerrar
    </button>{' '}
    <button className="button quiet" type="submit" name="comando" value="2">
      <kbd>2</kbd> Palavras
    </button>{' '}
  </>
);

/** The centre, then top, upper left, upper right, lower left, bottom, lower right. */
const Hive = memo(
  ({ letters, order }: { letters: string; order: string }): ReactNode => (
    <fieldset className="hive" translate="no">
      <legend className="unseen">{`Colmeia, com ${letters.charAt(0).toUpperCase()} no centro: `}</legend>
      {[...`0${order}`].map((index, cell) => {
        const letter = letters.charAt(Number(index));
        return (
          <button
            className={`cell cell-${cell}`}
            type="submit"
            name="letra"
            value={letter}
            aria-label={cell === 0 ? `${letter.toUpperCase()}, letra central` : undefined}
            key={letter}
          >
            {letter.toUpperCase()}
          </button>
        );
      })}
    </fieldset>
  ),
);

/** `children` are hidden fields. */
type Props = PartProps & { draft: string; isDrawn: boolean; children: ReactNode };

/** One form for the whole play area. With script, the controller answers sooner what `submitBoard` would answer. */
export function BoardForm({ page, state, draft, isDrawn, children }: Props): ReactNode {
  const { order, refused, wanted } = state;
  const [isBackFromList] = useState(state.turn > 0);
  return (
    <form className={isBackFromList ? 'board returned' : 'board'} action={submitBoard}>
      {children}
      <input type="hidden" name="ordem" value={order} />
      <input type="hidden" name="recusada" value={refused} />
      <input type="hidden" name={LIST_FIELD} value={page.notes.list} />
      <div className={wanted && clueInHand(page, state) ? 'prompt with-both' : 'prompt'}>
        <Early name="clue" isDrawn={isDrawn} className="in-hand" aria-live="polite">
          <ClueInHand page={page} state={state} />
        </Early>
        <Early
          name="notice"
          isDrawn={isDrawn}
          className={wanted ? 'notice votable' : 'notice'}
          role="status"
          tabIndex={-1}
          autoFocus={state.turn === 0 && state.notice !== null}
        >
          <NoticeText page={page} state={state} />
        </Early>{' '}
      </div>
      <label className="unseen" htmlFor="palavra">
        Palavra
      </label>
      <input
        className={refused ? 'word refused' : 'word'}
        name="palavra"
        id="palavra"
        placeholder="Toque nas letras ou digite"
        defaultValue={draft}
        maxLength={MAX_TYPED_LENGTH}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="send"
        suppressHydrationWarning
      />
      <button className="button primary send" type="submit">
        Enviar
      </button>{' '}
      {wanted && (
        <button className="wanted" type="submit" name="devia" value={wanted}>
          Devia valer
        </button>
      )}{' '}
      {CLEAR_KEY}{' '}
      <div className="hive-area">
        <Hive letters={page.sealed.letters} order={order} />
      </div>
      {KEYS_BELOW}
      <div className="commands">
        {COMMANDS}
        <Early name="ask" isDrawn={isDrawn}>
          <ClueButton page={page} state={state} />
        </Early>{' '}
      </div>
    </form>
  );
}
