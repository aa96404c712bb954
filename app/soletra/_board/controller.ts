// The board's one controller. It knows neither React nor the DOM, so tests can play any order of events.
import {
  isInflection,
  judge,
  type Lookup,
  uniteWords,
  type Verdict,
  type Words,
} from '@/lib/soletra/rules/guess';
import { spellingsOf } from '@/lib/soletra/rules/puzzle';
import { scoreOf } from '@/lib/soletra/rules/score';
import { sealedLookup } from '@/lib/soletra/rules/sealed';
import { decodeWaiting, LIST_FIELD } from '@/lib/soletra/rules/waiting-word';
import { type Fields, matching, type Outbox } from '../_outbox/outbox';
import type { Receipt } from '../_outbox/receipt';
import { COMMAND_SCREENS, keyIn, pressKey, shuffleOrder } from './draft';
import {
  failureNotice,
  GONE_NOTICES,
  type Notice,
  noticeFor,
  STILL_TRYING,
  VOTED,
  wantedWord,
} from './notices';
import { type BoardPage, type BoardState, initialState } from './state';

/** A quicker answer needs no notice. */
const SLOW_MS = 400;
const GIVE_UP_MS = 5000;

const NO_WORDS: Words = { found: [], extras: [], ended: false };

export type BoardEvent =
  /** A button, by the name and value that the plain form would send. Enviar has neither. */
  | { type: 'press'; name: string; value: string }
  /** The field was edited with a keyboard. */
  | { type: 'edit'; text: string }
  /** Opens or closes the list. `item` selects a found word. */
  | { type: 'turn'; isListing: boolean; item?: string }
  /** The server drew the page again. */
  | { type: 'page'; page: BoardPage }
  /** Another tab changed what the phone keeps. */
  | { type: 'storage' }
  /** The player came back to this tab. */
  | { type: 'return' };

export type Board = {
  state(): BoardState;
  draft(): string;
  dispatch(event: BoardEvent): void;
  subscribe(listener: () => void): () => void;
  close(): void;
};

export type Surroundings = {
  outbox: Outbox;
  isCopy: boolean;
  /** Gives the body at an address, or rejects. */
  download(address: string): Promise<string>;
  /** Whether leaving is safe without trying the network first: a failure would get the site's own page. */
  canLeave(): boolean;
  /** Leaves for one of the server's screens. */
  openScreen(screen: string): void;
};

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

export function createBoard(first: BoardPage, surroundings: Surroundings): Board {
  const { outbox, isCopy, download, canLeave, openScreen } = surroundings;
  const { phone, clock } = outbox;
  const { id } = first;
  const listeners = new Set<() => void>();
  let page = first;
  let state = initialState(first);
  let draft = first.initial.draft;
  let dictionary: string[] | undefined;
  let clockLead = isCopy ? (phone.kept().clockLead ?? 0) : first.now - clock.now();
  /** The player whose progress the page was opened with. */
  let drawnFor = isCopy ? phone.kept().playerTag : first.playerTag;
  /** The word that the notice is about, and what was said of it. */
  let shown: { typed: string; verdict: Verdict } | undefined;

  const playerTag = (): string => phone.kept().playerTag;
  const lookup = (): Lookup => sealedLookup(page.sealed, dictionary ?? []);

  /** The state keeps its identity unless something changed, because a redraw would hold up the next tap. */
  function set(changes: Partial<BoardState> = {}): void {
    const before: Record<string, unknown> = state;
    if (Object.entries(changes).some(([name, value]) => !isSame(before[name], value)))
      state = { ...state, ...changes };
    for (const listener of listeners) listener();
  }

  function show(notice: Notice | null, changes?: Partial<BoardState>): void {
    shown = undefined;
    set({ notice, wanted: undefined, turn: state.turn + 1, ...changes });
  }

  function progress(): Pick<BoardState, 'words' | 'notes' | 'unsaved' | 'isOutdated'> {
    const waiting = phone
      .waiting()
      .map(decodeWaiting)
      .filter((word) => word.puzzleId === id && ['', playerTag()].includes(word.playerTag));
    const isOwnPage = page.playerTag === playerTag();
    const confirmed = phone.words(id) ?? (isOwnPage ? page.words : NO_WORDS);
    const pageNotes = isOwnPage ? page.notes : { ...page.notes, clues: [], cluesTaken: 0, meanings: [] };
    const notes = phone.notes(id) ?? pageNotes;
    return {
      words: waiting.reduce((words, { word }) => judge(lookup(), words, word).words, confirmed),
      // A clue names its word by index, which means nothing in another list.
      notes:
        notes.list === pageNotes.list ? notes : { ...notes, list: pageNotes.list, clues: pageNotes.clues },
      unsaved: waiting.length,
      isOutdated: page.dayEndsAt !== null && clock.now() + clockLead >= page.dayEndsAt,
    };
  }

  /** Shows a verdict with the progress that follows it. A refused word goes back in an empty field. */
  function showVerdict(typed: string, verdict: Verdict): void {
    const next = progress();
    const { found, extras } = next.words;
    const score = scoreOf(page.sealed, {
      ...NO_WORDS,
      found: matching(found, typed),
      extras: matching(extras, typed),
    });
    const notice = noticeFor(verdict, score, page.isDaily) ?? null;
    if (draft === state.refused) draft = '';
    const refused = notice?.tone === 'refused' && !draft ? typed : '';
    draft ||= refused;
    show(notice, { ...next, refused, wanted: page.isDaily ? wantedWord(verdict, typed, score) : undefined });
    shown = { typed, verdict };
  }

  function guess(typed: string): void {
    const before = progress().words;
    const { verdict, words } = judge(lookup(), before, typed);
    // Without the dictionary an unlisted word may be an extra, and an author may have added any word.
    const isInDoubt = (verdict === 'unlisted' || isInflection(verdict)) && (!dictionary || page.isEditable);
    const mayBeListed = page.isEditable && verdict.startsWith('extra');
    // A newcomer's first word goes at once, to get the cookie or learn that it is refused.
    const isUrgent = mayBeListed || words.ended || !playerTag();
    if (isInDoubt || words !== before)
      outbox.add(
        { puzzleId: id, word: typed, at: clock.now() + clockLead, playerTag: playerTag() },
        isInDoubt ? 'doubtful' : isUrgent ? 'urgent' : 'gathered',
      );
    showVerdict(typed, verdict);
  }

  async function loadDictionary(): Promise<void> {
    const text = dictionary ? '' : await download(page.extrasAddress).catch(() => '');
    // A dictionary starts with its first heading. A captive portal's page does not.
    if (!text.startsWith('extra ')) return;
    dictionary = text.split(' ');
    set(progress());
    if (shown?.verdict !== 'unlisted') return;
    const { verdict } = judge(lookup(), NO_WORDS, shown.typed);
    if (verdict !== 'unlisted') showVerdict(shown.typed, verdict);
  }

  /** Asks the server for something that the player is waiting for. On the board, the notice says how it goes. */
  async function request(ask?: Fields): Promise<boolean> {
    set({ request: 'pending' });
    const cancel = clock.after(SLOW_MS, () => state.isListing || show(STILL_TRYING));
    const isAnswered = await outbox.syncWithin(GIVE_UP_MS, id, ask);
    cancel();
    if (isAnswered) set({ request: undefined });
    else if (state.isListing) set({ request: 'failed' });
    else show(failureNotice(outbox.failure()), { request: 'failed' });
    return isAnswered && !state.gone;
  }

  function askClue(name: string, value: string): void {
    const ask = { [name]: value, [LIST_FIELD]: page.notes.list };
    const isHeld = name === 'pista' && state.notes.clues.some(({ place }) => String(place) === value);
    if (state.isListing) set({ item: value, request: undefined });
    else show(null);
    // A clue that the phone holds needs no signal. The server is told only so that it becomes the clue in hand.
    void (isHeld ? outbox.sync(id, ask) : request(ask));
  }

  function turn(isListing: boolean, item = ''): void {
    if (isListing !== state.isListing) {
      if (draft === state.refused) draft = '';
      show(null, { isListing, item, refused: '' });
    }
    set({ item, request: undefined });
    if (item && !new Map(state.notes.meanings).has(spellingsOf(item)[0] ?? '')) void request();
  }

  /** The other screens are the server's, and must know of every word. */
  async function open(screen: string): Promise<void> {
    if (screen === 'lista') turn(true);
    else if ((canLeave() && phone.waiting().length === 0) || (await request())) openScreen(screen);
  }

  function send(): void {
    const typed = draft.trim();
    // A double tap or a held Enter must not replace good news.
    if (!typed && state.notice && state.notice.tone !== 'refused') return;
    const screen = COMMAND_SCREENS.get(typed);
    draft = '';
    if (screen) void open(screen);
    else guess(typed);
  }

  function press(name: string, value: string): void {
    if (state.gone) return;
    const key = keyIn(name, value);
    if (key) edit(pressKey(draft, key, draft === state.refused));
    else if (name === 'tecla') set({ order: shuffleOrder(state.order) });
    else if (name === 'comando') void open(COMMAND_SCREENS.get(value) ?? '');
    else if (name === 'devia') void request({ devia: value }).then((isTaken) => isTaken && show(VOTED));
    else if (name) askClue(name, value);
    else send();
  }

  function edit(text: string): void {
    draft = text;
    set({ refused: '' });
  }

  function applyReceipt(receipt: Receipt): void {
    clockLead = receipt.now - clock.now();
    const gone = receipt.gone[id];
    if (gone) {
      show(GONE_NOTICES[gone], { gone, isListing: false, request: undefined });
      return;
    }
    if (state.notice?.tone === 'waiting') show(null);
    if (state.request === 'failed') set({ request: undefined });
    for (const [encoded, verdict] of Object.entries(receipt.verdicts)) {
      const { puzzleId, word } = decodeWaiting(encoded);
      // A retry is answered "repeated" or "ended" if its first try arrived. The outbox reports real losses.
      if (puzzleId !== id || word !== shown?.typed || verdict === 'repeated' || verdict === 'ended') continue;
      if (!verdict) show(null);
      else if (verdict !== shown.verdict && shown.verdict !== 'repeated') showVerdict(word, verdict);
    }
    // A newcomer's page needs no redrawing when their first word makes them a player.
    const isOtherPlayer = receipt.owner !== drawnFor && drawnFor !== '';
    const isEdited = (receipt.notes[id]?.list ?? page.notes.list) !== page.notes.list;
    drawnFor = receipt.owner;
    if (isOtherPlayer || isEdited || receipt.puzzles[id]?.ended)
      set({ ...progress(), refreshes: state.refreshes + 1 });
    void loadDictionary();
  }

  /** Keeps what the server drew, and asks it again if the phone knows more. */
  function keepPage(): void {
    // After an edit, a kept extra may have become an answer.
    const isComparable = page.playerTag === playerTag() && phone.notes(id)?.list === page.notes.list;
    const kept = (isComparable && phone.words(id)) || page.words;
    const words = { ...uniteWords(page.sealed.letters, page.words, kept), ended: page.words.ended };
    phone.keep(page.playerTag, { puzzles: { [id]: words }, notes: { [id]: page.notes }, clockLead });
    if (kept.ended || !isSame(words, page.words)) void outbox.sync(id);
  }

  function loadPage(next: BoardPage): void {
    if (next.now === page.now) {
      // React brings the page that the early script had, now with its meanings.
      if (!isCopy && next.playerTag && next.playerTag === playerTag())
        phone.keep(playerTag(), {
          notes: { [id]: { ...(phone.notes(id) ?? next.notes), meanings: next.notes.meanings } },
        });
    } else {
      // In an edited list, the selected index is another word's.
      if (next.notes.list !== page.notes.list) set({ item: '' });
      page = next;
      drawnFor = next.playerTag;
      keepPage();
    }
    set(progress());
  }

  function followOtherTab(): void {
    const next = progress();
    const hasEnded = next.words.ended && !state.words.ended;
    set(next);
    if (hasEnded) void outbox.sync(id);
    // The tab that typed a waiting word may be closed before it is sent.
    else if (next.unsaved > 0) outbox.sendLater();
  }

  const unsubscribe = outbox.subscribe((receipt) => {
    if (receipt) applyReceipt(receipt);
    set({ ...progress(), failure: outbox.failure() });
  });
  if (!isCopy) keepPage();
  if (isCopy || phone.waiting().length > 0) void outbox.sync(id);
  set(progress());
  void loadDictionary();

  return {
    state: () => state,
    draft: () => draft,
    dispatch(event) {
      if (event.type === 'press') press(event.name, event.value);
      else if (event.type === 'edit') edit(event.text);
      else if (event.type === 'turn') turn(event.isListing, event.item);
      else if (event.type === 'page') loadPage(event.page);
      else if (event.type === 'storage') followOtherTab();
      else {
        set(progress());
        void outbox.sync(id);
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      unsubscribe();
      listeners.clear();
    },
  };
}
