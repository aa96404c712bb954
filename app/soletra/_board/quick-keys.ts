/** A finger that has moved further than this was scrolling, or changed its mind. */
const SLOP_PX = 10;

function press(key: HTMLElement): void {
  // A phone's keyboard closes, as it would on a click.
  document.querySelector<HTMLElement>(':focus')?.blur();
  key.click();
  // With the click cancelled, a quick tap never makes the key `:active`. Before the press, this would cost a layout.
  if (!matchMedia('(prefers-reduced-motion)').matches)
    key.animate({ transform: ['scale(0.9)', 'none'] }, 120);
}

/**
 * A finger presses a board's key as it lifts. The browser's own click comes a frame or two later, after mouse
 * events and a change of focus, and never comes at all when two thumbs overlap.
 */
export function pressKeysOnLift(signal: AbortSignal): void {
  const landings = new Map<number, Touch>();
  let hasOverlapped = false;

  function land({ changedTouches, touches }: TouchEvent): void {
    hasOverlapped = touches.length > 1;
    for (const touch of changedTouches) landings.set(touch.identifier, touch);
  }

  function lift(event: TouchEvent): void {
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const from = landings.get(identifier);
      landings.delete(identifier);
      const isTap = from && Math.hypot(clientX - from.clientX, clientY - from.clientY) < SLOP_PX;
      const key = target instanceof Element && target.closest<HTMLElement>('.board button');
      // If the browser's click may come and cannot be cancelled, the key would be pressed twice.
      if (!isTap || !key || !(event.cancelable || hasOverlapped)) continue;
      if (event.cancelable) event.preventDefault();
      press(key);
    }
  }

  addEventListener('touchstart', land, { capture: true, passive: true, signal });
  // The browser has taken the touch for a scroll or a pinch.
  addEventListener('pointercancel', () => landings.clear(), { capture: true, signal });
  addEventListener('touchend', lift, { capture: true, passive: false, signal });
}
