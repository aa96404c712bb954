// A puzzle as this phone knows it: what the server has confirmed, and on top of that the words still waiting.
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { preload } from 'react-dom';
import {
  judge,
  type Lookup,
  uniteWords,
  type Verdict,
  type Words,
  withReason,
} from '@/lib/soletra/rules/guess';
import type { Notes } from '@/lib/soletra/rules/notes';
import { scoreOf } from '@/lib/soletra/rules/score';
import { type SealedPuzzle, sealedLookup, sealedReason } from '@/lib/soletra/rules/sealed';
import { decodeWaiting } from '@/lib/soletra/rules/waiting-word';
import { keep, keptNotes, keptWords, readKept, readLines } from '../_outbox/kept';
import { addWord, type News, onNews, sync } from '../_outbox/outbox';
import { troubleText } from './notices';

export type PuzzleProps = {
  id: string;
  sealed: SealedPuzzle;
  /** Where the hive's sealed dictionary is. */
  extrasAddress: string;
  /** What the server held when it drew the page, and for whom. A copy kept for use offline is nobody's. */
  words: Words;
  notes: Notes;
  owner: string;
  now: number;
  /** When this stops being today's puzzle, if it is. */
  dayEndsAt: number | null;
  /** Whether an author may have added words since the page was drawn. */
  isEditable: boolean;
};

export type PhonePuzzle = {
  words: Words;
  notes: Notes;
  unsaved: number;
  trouble?: string;
  /** Whether a new day has begun since the page was drawn. */
  isOutdated: boolean;
  guess(typed: string): void;
};

/** A verdict is null while only the server can give it, and void if the word's player is no longer this device's. */
type OnVerdict = (verdict: Verdict | 'void' | null, typed: string, words: Words) => void;

/** The service worker marks the pages that it keeps. */
const isCopy = (): boolean => document.querySelector('[data-copy]') !== null;

const fetchRealWords = (address: string): Promise<string> =>
  fetch(address).then(
    (reply) => (reply.ok ? reply.text() : ''),
    () => '',
  );

/** Judges and scores a word that nobody typed, or the first real one would wait for the rules to be compiled. */
function warmUpRules(sealed: SealedPuzzle, words: Words): void {
  const { letters } = sealed;
  scoreOf(
    sealed,
    judge(sealedLookup(sealed, []), { ...words, found: [letters] }, letters.slice(0, -1)).words,
  );
}

export function usePuzzle(props: PuzzleProps, onVerdict: OnVerdict): PhonePuzzle {
  const { id, sealed, extrasAddress, dayEndsAt } = props;
  const { list } = props.notes;
  preload(extrasAddress, { as: 'fetch', crossOrigin: 'anonymous', fetchPriority: 'low' });
  const router = useRouter();
  const [shown, setShown] = useState({
    words: props.words,
    notes: props.notes,
    unsaved: 0,
    isOutdated: false,
  });
  const [trouble, setTrouble] = useState<string>();
  const realWords = useRef<string[]>(null);
  /** What the player was told of each word, until the server has its say. */
  const told = useRef(new Map<string, Verdict | null>());
  const [pageLead] = useState(() => props.now - Date.now());

  const clockLead = (): number => readKept().clockLead ?? (isCopy() ? 0 : pageLead);
  const owner = (): string => props.owner || readKept().owner;
  const lookup = (): Lookup => sealedLookup(sealed, realWords.current ?? []);

  function standing(): typeof shown {
    const waiting = readLines()
      .map(decodeWaiting)
      .filter((line) => line.puzzleId === id && ['', owner()].includes(line.playerTag));
    const isOwn = readKept().owner === owner();
    const kept = isOwn && keptWords(id);
    const confirmed = kept ? uniteWords(sealed.letters, kept, props.words) : props.words;
    const notes = (isOwn && keptNotes(id)) || props.notes;
    return {
      words: waiting.reduce((words, { word }) => judge(lookup(), words, word).words, confirmed),
      notes: notes.list === list ? notes : { ...notes, clues: props.notes.clues },
      unsaved: waiting.length,
      isOutdated: dayEndsAt !== null && Date.now() + clockLead() >= dayEndsAt,
    };
  }

  /** Most news changes nothing, and a redraw would hold up the next tap. */
  const showIfChanged = (next: typeof shown): void =>
    setShown((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));

  const update = useEffectEvent(() => showIfChanged(standing()));

  const loadRealWords = useEffectEvent(async () => {
    const text = realWords.current ? '' : await fetchRealWords(extrasAddress);
    if (text) realWords.current = text.split(' ');
    if (text) update();
  });

  const hear = useEffectEvent((news: News) => {
    setTrouble('trouble' in news ? troubleText(news.trouble) : undefined);
    if ('trouble' in news) return;
    const current = standing();
    showIfChanged(current);
    void loadRealWords();
    for (const [line, verdict] of Object.entries(news.verdicts)) {
      const { puzzleId, word } = decodeWaiting(line);
      const isNews = told.current.has(word) && told.current.get(word) !== verdict;
      // "Repeated" answers a retry whose first try arrived.
      if (puzzleId === id && isNews && verdict !== 'repeated')
        onVerdict(verdict ?? 'void', word, current.words);
      told.current.delete(word);
    }
    // The address must stay on this puzzle, whatever is drawn from it next.
    if (current.isOutdated) history.replaceState(null, '', `/soletra/${id}${location.search}`);
    if (props.owner && news.owner !== props.owner) location.reload();
    else if (news.puzzles[id]?.ended || (news.notes[id]?.list ?? list) !== list) router.refresh();
  });

  // Before the board's effects, which may already have words to tag.
  const trustPage = useEffectEvent((puzzleId: string) => {
    const kept = keptWords(puzzleId);
    const knewMore = kept && (kept.ended || kept.found.length > props.words.found.length);
    if (!isCopy())
      keep(props.owner, pageLead, {
        puzzles: { [puzzleId]: props.words },
        notes: { [puzzleId]: props.notes },
      });
    if (isCopy() || knewMore || readLines().length > 0) void sync(puzzleId);
  });
  useLayoutEffect(() => trustPage(id), [id]);

  const followOtherTab = useEffectEvent(() => {
    update();
    if (keptWords(id)?.ended && !shown.words.ended) void sync(id);
  });

  // A refresh may bring an edited list.
  useEffect(() => update(), [list]);

  const start = useEffectEvent(() => {
    update();
    void loadRealWords();
    setTimeout(() => warmUpRules(sealed, props.words));
  });

  useEffect(() => {
    start();
    const listening = new AbortController();
    const { signal } = listening;
    function onReturn(): void {
      if (document.hidden) return;
      update();
      void sync(id);
    }
    addEventListener('storage', () => followOtherTab(), { signal });
    addEventListener('visibilitychange', onReturn, { signal });
    addEventListener('pageshow', (event) => event.persisted && onReturn(), { signal });
    signal.addEventListener(
      'abort',
      onNews((news) => hear(news)),
    );
    return () => listening.abort();
  }, [id]);

  function guess(typed: string): void {
    const before = standing();
    const { words, ...judged } = judge(lookup(), before.words, typed);
    const verdict =
      judged.verdict === 'unlisted' && !realWords.current
        ? null
        : withReason(judged.verdict, words, (key) =>
            sealedReason(sealed.letters, realWords.current ?? [], key),
          );
    const isInDoubt =
      verdict === null || (props.isEditable && ['unlisted', 'extra'].includes(judged.verdict));
    const isSent = isInDoubt || words !== before.words;
    if (isSent) {
      told.current.set(typed, verdict);
      // A newcomer's first word goes at once, to get the cookie or learn that it is refused.
      const isUrgent = isInDoubt || words.ended || !owner();
      addWord({ puzzleId: id, word: typed, at: Date.now() + clockLead(), playerTag: owner() }, isUrgent);
    }
    setShown({ ...before, words, unsaved: before.unsaved + Number(isSent) });
    onVerdict(verdict, typed, words);
  }

  return { ...shown, trouble, guess };
}
