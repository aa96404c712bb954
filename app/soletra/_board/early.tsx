// Where the early script meets React.

import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { keepInlined } from '@/app/_site/offline/registration';
import { EARLY_SCRIPT, EARLY_SCRIPT_HREF } from '@/content/generated/early-script';
import { type PageBoard, startBoard } from './page-board';
import { type BoardPage, type BoardState, initialState } from './state';

/** Hydration leaves alone the contents of an element that has this. */
const LEFT_ALONE = { __html: '' };

/** How the page gets the early script. As with sheets, a first visit has it inline, and later ones link it. */
export type Delivery = { nonce?: string; isInline: boolean };

/** The inline text is in the HTML alone: neither React's bundle nor its data repeats it. */
export function EarlyScript({ page, nonce, isInline }: Delivery & { page: BoardPage }): ReactNode {
  const script = useRef<HTMLScriptElement>(null);
  useEffect(() => {
    const text = script.current?.text;
    if (text) keepInlined(EARLY_SCRIPT_HREF, 'text/javascript', text).catch(() => null);
  }, []);
  if (typeof window !== 'undefined')
    return <script ref={script} dangerouslySetInnerHTML={LEFT_ALONE} suppressHydrationWarning />;
  const data = JSON.stringify({ ...page, notes: { ...page.notes, meanings: [] } });
  const source = isInline
    ? { dangerouslySetInnerHTML: { __html: EARLY_SCRIPT } }
    : { src: EARLY_SCRIPT_HREF };
  return <script nonce={nonce} data-page={data} {...source} />;
}

type Props = { name: string; isDrawn: boolean } & ComponentProps<'div'>;

/** Whether the early script has redrawn a part. If it has not, it must now leave the part for React to hydrate. */
function claimPart(name: string): boolean {
  const drawers = typeof window === 'undefined' ? undefined : window.soletraEarly?.drawers;
  if (drawers) drawers[name] ??= 'react';
  return drawers?.[name] === 'script';
}

/** Holds a part that the early script may redraw. React then replaces the contents instead of hydrating them. */
export function Early({ name, isDrawn, children, ...attributes }: Props): ReactNode {
  const contents = !isDrawn && claimPart(name) ? { dangerouslySetInnerHTML: LEFT_ALONE } : { children };
  return <div className="part" {...attributes} data-early={name} {...contents} suppressHydrationWarning />;
}

const noSubscription = (): (() => void) => () => {};

/** The state of the early script's board. After an action's redirect no inline script runs, so one is started here. */
export function useBoard(page: BoardPage): { state: BoardState; draft: string; isDrawn: boolean } {
  const [first] = useState(page);
  const [board, setBoard] = useState<PageBoard>();
  const served = useMemo(() => initialState(first), [first]);

  useLayoutEffect(() => {
    const started = window.soletraEarly ?? startBoard(first, false);
    window.soletraEarly = undefined;
    const takeOver = (): void => {
      started.isDrawn = true;
      setBoard(started);
    };
    if (started.press) void started.press.then(takeOver);
    else takeOver();
    return started.close;
  }, [first]);

  useLayoutEffect(() => board?.dispatch({ type: 'page', page }), [board, page]);

  const state = useSyncExternalStore(
    board?.subscribe ?? noSubscription,
    board?.state ?? (() => served),
    () => served,
  );
  return { state, draft: board?.draft() ?? first.initial.draft, isDrawn: board !== undefined };
}
