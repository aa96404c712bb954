'use client';

import {
  type MouseEvent,
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { callAction, submittedForm } from '@/app/_components/call-action';
import { Icon } from '@/app/_components/icon';
import { quickRefusal } from '@/lib/games/soletra/guess';
import { sendWord, submitBoard } from '../actions';
import { COMMAND_SCREENS, MAX_TYPED_LENGTH, shuffleOrder } from './draft';
import { Hive } from './hive';
import { COOKIES_BLOCKED, type Notice, REFUSAL_NOTICES, waitingNotice } from './notices';
import { type Outbox, openOutbox, type WaitingWord } from './outbox';
import { useWordField } from './use-word-field';

const DOUBLE_TAP_MS = 600;

type Props = {
  puzzleId: string;
  letters: string;
  found: string[];
  initial: { draft: string; order: string; notice: Notice | null };
  /** Hidden fields. */
  children: ReactNode;
};

/** One form for the whole play area. Script only answers sooner what `submitBoard` would answer. */
export function Board({ puzzleId, letters, found, initial, children }: Props): ReactNode {
  const field = useWordField(initial.notice?.tone === 'refused' ? initial.draft : '');
  const outbox = useRef<Outbox>(null);
  const sentAt = useRef(0);
  const [order, setOrder] = useState(initial.order);
  const [shown, setShown] = useState({ notice: initial.notice, turn: 0 });
  const { notice, turn } = shown;

  function show(next: Notice, word?: string): void {
    setShown((before) => ({ notice: next, turn: before.turn + 1 }));
    if (word && next.tone === 'refused') field.handBack(word);
    else if (word) field.dropRefused();
  }

  const deliver = useEffectEvent(async (waiting: WaitingWord, isRetry: boolean): Promise<boolean> => {
    const { word } = waiting;
    const isForThisPuzzle = waiting.puzzleId === puzzleId;
    const form = isForThisPuzzle ? new FormData(field.ref.current?.form ?? undefined) : new FormData();
    form.set('dia', waiting.puzzleId);
    form.set('palavra', word);
    const delivery = await callAction(sendWord, form);
    if (delivery.status === 'navigating') return true;
    const reply = delivery.status === 'answered' ? delivery.reply : null;
    if (!reply || 'trouble' in reply) {
      // A record that cannot be read will not mend by waiting, and must not hold up other days.
      if (!isForThisPuzzle && reply?.trouble === 'corrupt') return true;
      show(waitingNotice(outbox.current?.waiting() ?? [], reply?.trouble));
      return false;
    }
    // "Already found" on a retry means that the first try arrived and its reply did not.
    const hadArrived = isRetry && reply.notice.text === REFUSAL_NOTICES.repeated.text;
    const sent: Notice = { tone: 'found', text: 'Palavra enviada!', detail: word };
    if (!navigator.cookieEnabled) show(COOKIES_BLOCKED);
    else if (isForThisPuzzle) show(hadArrived ? sent : reply.notice, word);
    else if (hadArrived || reply.notice.tone === 'found' || reply.notice.tone === 'special') show(sent);
    else show({ ...reply.notice, detail: `${word}, guardada de outro Soletra` });
    return true;
  });

  useEffect(() => {
    const opened = openOutbox((waiting, isRetry) => deliver(waiting, isRetry));
    outbox.current = opened;
    return opened.close;
  }, []);

  function guess(word: string): void {
    const isDoubleTap = !word && Date.now() - sentAt.current < DOUBLE_TAP_MS;
    if (isDoubleTap) return;
    field.press('clear');
    const refusal = quickRefusal(letters, word, found);
    if (refusal) {
      show(REFUSAL_NOTICES[refusal], word);
      return;
    }
    sentAt.current = Date.now();
    show({ tone: 'waiting', text: 'Conferindo…', detail: word });
    outbox.current?.add({ puzzleId, word });
  }

  /** Commands wait for the words before them, so that quitting never loses one. */
  async function command(form: FormData): Promise<void> {
    const isClear = (await outbox.current?.drained()) ?? true;
    if (isClear && (await callAction(submitBoard, form)).status !== 'unreachable') return;
    show({ tone: 'waiting', text: 'Sem conexão. Tente de novo.' });
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = submittedForm(event.currentTarget, event.nativeEvent.submitter);
    const [word, letter, key] = ['palavra', 'letra', 'tecla'].map((name) =>
      String(form.get(name) ?? '').trim(),
    );
    if (letter) field.press({ letter });
    else if (key === 'embaralhar') setOrder(shuffleOrder(order));
    else if (key) field.press(key === 'apagar' ? 'delete' : 'clear');
    else if (form.has('comando') || COMMAND_SCREENS.has(word ?? '')) void command(form);
    else guess(word ?? '');
  }

  /** After a tap or a click, Enter should send the word and not press the same key again. */
  function releaseKey(event: MouseEvent): void {
    if (event.detail > 0 && event.target instanceof Element) event.target.closest('button')?.blur();
  }

  return (
    <form className="board" action={submitBoard} onSubmit={submit} onClickCapture={releaseKey}>
      {children}
      <input type="hidden" name="ordem" value={order} />
      <input type="hidden" name="recusada" value={field.refused} />
      <div className="notice" role="status" tabIndex={-1} autoFocus={initial.notice !== null}>
        {notice ? (
          <p className={notice.tone} key={turn}>
            <strong>{notice.text}</strong> {notice.detail && <span>{notice.detail}</span>}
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
      <button className="tool clear" type="submit" name="tecla" value="limpar">
        <Icon name="clear" label="Limpar" />
      </button>{' '}
      <div className="hive-area">
        <Hive letters={letters} order={order} />
      </div>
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
    </form>
  );
}
