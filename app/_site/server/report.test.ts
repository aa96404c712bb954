import { redirect } from 'next/navigation';
import { expect, test, vi } from 'vitest';
import { report } from './report';

test("Next's redirect passes through, and any other error is reported", async () => {
  const signal = await (async () => redirect('/soletra'))().catch((error) => error);
  expect(() => report(signal)).toThrow(signal);
  vi.spyOn(console, 'error').mockReturnValue();
  expect(report(new Error('broken'))).toBe('unexpected');
});
