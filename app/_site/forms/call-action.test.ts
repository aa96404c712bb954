import { UnrecognizedActionError } from 'next/dist/client/components/unrecognized-action-error';
import { redirect } from 'next/navigation';
import { expect, test, vi } from 'vitest';
import { callAction } from './call-action';

test.each([
  ["Next's redirect", async () => redirect('/soletra'), 'navigating', 0],
  ['an action that the server lacks', () => Promise.reject(new UnrecognizedActionError()), 'navigating', 1],
  ['a lost connection', () => Promise.reject(new TypeError('Failed to fetch')), 'unreachable', 0],
])('%s', async (_name, action, status, reloads) => {
  const reload = vi.fn();
  vi.stubGlobal('location', { reload });
  expect(await callAction(action, new FormData())).toEqual({ status });
  expect(reload).toHaveBeenCalledTimes(reloads);
});
