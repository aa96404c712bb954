'use client';

import type { ReactNode } from 'react';

const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** The heading of a screen that replaces another, so that keyboards and screen readers start from it. */
export function FocusedHeading({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <h2 className={className} tabIndex={-1} ref={takeFocus} autoFocus>
      {children}
    </h2>
  );
}
