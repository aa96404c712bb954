/** A finger that has moved further than this was scrolling, or changed its mind. */
const SLOP_PX = 10;

/**
 * A finger presses a board's key as it lifts. The browser's own click comes a frame or two later, after mouse
 * events and a change of focus, and never comes at all when two thumbs overlap.
 */
export function pressKeysOnLift(): void {
  const landings = new Map<number, Touch>();

  function land({ changedTouches }: TouchEvent): void {
    for (const touch of changedTouches) landings.set(touch.identifier, touch);
  }

  function lift(event: TouchEvent): void {
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const from = landings.get(identifier);
      landings.delete(identifier);
      const isTap = from && Math.hypot(clientX - from.clientX, clientY - from.clientY) < SLOP_PX;
      const key = target instanceof Element && target.closest<HTMLElement>('.board button');
      // Unless the browser's click can be cancelled, the key would be pressed twice.
      if (!isTap || !key || !event.cancelable) continue;
      event.preventDefault();
      // A phone's keyboard closes, as it would on a click.
      document.querySelector<HTMLElement>(':focus')?.blur();
      // With the click cancelled, a quick tap never makes the key `:active`.
      key.animate({ transform: ['scale(0.9)', 'none'] }, 120);
      key.click();
    }
  }

  addEventListener('touchstart', land, { capture: true, passive: true });
  // The browser has taken the touch for a scroll or a pinch.
  addEventListener('pointercancel', () => landings.clear(), true);
  addEventListener('touchend', lift, { capture: true, passive: false });
}
