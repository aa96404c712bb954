import type { ReactNode } from 'react';

type Step = { href: string; label: string } | null;

const arrow = (step: Step, symbol: string): ReactNode =>
  step ? (
    <a className="tool" href={step.href} aria-label={step.label} title={step.label}>
      {symbol}
    </a>
  ) : (
    <span className="tool" />
  );

/** A heading between the ways to the day or week before it and after it. */
export function Stepper({ title, back, on }: { title: string; back: Step; on: Step }): ReactNode {
  return (
    <div className="stepper">
      {arrow(back, '←')}
      <h2>{title}</h2>
      {arrow(on, '→')}
    </div>
  );
}
