import {
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useState,
} from 'react';
import { Icon } from '@/app/_site/frame/icon';
import { WAITING_FIELD } from '@/lib/soletra/rules/waiting-word';
import { MAX_TYPED_LENGTH } from '../../../lib/soletra/rules/waiting-word';
import { submitBoard } from '../actions';
import { COMMAND_SCREENS, keyIn, type Left, SHUFFLE, shuffleOrder } from './draft';
import { Hive } from './hive';
import type { Notice } from './notices';
import { useWordField } from './use-word-field';

/** `turn` tells a notice from the same one before it. With `word`, it is that word's verdict, and `wanted` may get a vote. */
export type Shown = { notice: Notice | null; turn: number; word?: string; wanted?: string };

type Props = {
  letters: string;
  initial: Left;
  shown: Shown;
  onWord(word: string): void;
  onScreen(screen: string): void;
  onVote(word: string): void;
  /** Hidden fields. */
  children: ReactNode;
};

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
    <div className="commands">
      <button className="button quiet" type="submit" name="comando" value="1">
        1 - sair
      </button>{' '}
      <button className="button quiet" type="submit" name="comando" value="2">
        2 - listar palavras
      </button>{' '}
      <button className="button quiet" type="submit" name="comando" value="?">
        Dicas
      </button>
    </div>
  </>
);

/** Read from the form, whose field is uncontrolled. A refused word is not worth keeping. */
export function leftOnBoard(): Left {
  const [draft = '', refused, order = ''] = ['palavra', 'recusada', 'ordem'].map(
    (name) => document.querySelector<HTMLInputElement>(`.board [name=${name}]`)?.value,
  );
  return { draft: draft === refused ? '' : draft, order };
}

/** One form for the whole play area. Script only answers sooner what `submitBoard` would answer. */
export function Board({ letters, initial, shown, onWord, onScreen, onVote, children }: Props): ReactNode {
  const { notice, turn, word: judged, wanted } = shown;
  const field = useWordField(notice?.tone === 'refused' ? initial.draft : '');
  const [order, setOrder] = useState(initial.order);
  const [isBackFromList] = useState(turn > 0);

  function take(sent: string): void {
    const screen = COMMAND_SCREENS.get(sent);
    if (sent === SHUFFLE) setOrder(shuffleOrder);
    else if (screen) onScreen(screen);
    else onWord(sent);
  }

  const takeOver = useEffectEvent(() => window.soletraEarly?.handOver().forEach(take));
  useEffect(() => takeOver(), []);

  const followVerdict = useEffectEvent((_turn: number) => {
    if (judged && notice?.tone === 'refused') field.handBack(judged);
    else if (judged) field.dropRefused();
  });
  useLayoutEffect(() => followVerdict(turn), [turn]);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const { submitter } = event.nativeEvent;
    const { name = '', value = '' } = submitter instanceof HTMLButtonElement ? submitter : {};
    const key = keyIn(name, value);
    const word = field.ref.current?.value.trim() ?? '';
    if (key) field.press(key);
    else if (name === 'devia') onVote(value);
    else if (name) take(name === 'tecla' ? SHUFFLE : value);
    // A double tap or a held Enter must not replace good news.
    else if (word || !notice || notice.tone === 'refused') {
      field.press('clear');
      take(word);
    }
  }

  return (
    <form className={isBackFromList ? 'board returned' : 'board'} action={submitBoard} onSubmit={submit}>
      {children}
      <input type="hidden" name={WAITING_FIELD} />
      <input type="hidden" name="ordem" value={order} />
      <input type="hidden" name="recusada" value={field.refused} />
      <div
        className={wanted ? 'notice votable' : 'notice'}
        role="status"
        tabIndex={-1}
        autoFocus={turn === 0 && notice !== null}
      >
        {notice ? (
          <p className={notice.tone} key={turn}>
            <strong>{notice.text}</strong>{' '}
            {notice.detail && <span translate={notice.isWord ? 'no' : undefined}>{notice.detail}</span>}
          </p>
        ) : (
          <p>{`Palavras de 4 letras ou mais, sempre com o ${letters.charAt(0).toUpperCase()}.`}</p>
        )}
      </div>
      <label className="unseen" htmlFor="palavra">
        Palavra
      </label>
      <input
        className={field.refused ? 'word refused' : 'word'}
        ref={field.ref}
        name="palavra"
        id="palavra"
        placeholder="Toque nas letras ou digite"
        defaultValue={initial.draft}
        maxLength={MAX_TYPED_LENGTH}
        onInput={field.onInput}
        onFocus={field.onFocus}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="send"
      />
      <button className="button primary send" type="submit">
        Enviar
      </button>{' '}
      {wanted && (
        <button className="button quiet wanted" type="submit" name="devia" value={wanted}>
          Devia valer
        </button>
      )}{' '}
      {CLEAR_KEY}{' '}
      <div className="hive-area">
        <Hive letters={letters} order={order} />
      </div>
      {KEYS_BELOW}
    </form>
  );
}
