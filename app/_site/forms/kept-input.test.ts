import { UnrecognizedActionError } from 'next/dist/client/components/unrecognized-action-error';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { callAction } from './call-action';
import { restoreInput } from './kept-input';

const stored = new Map();
const text = (name, defaultValue, value = defaultValue, type = 'text') => ({
  type,
  name,
  defaultValue,
  value,
});
const tick = (value, checked) => ({ type: 'checkbox', name: 'fica', value, defaultChecked: true, checked });
const formOf = (fields) => ({
  querySelectorAll: () => fields.map((field) => Object.assign(field, { closest() {} })),
});
const sendStale = (fields) =>
  callAction(() => Promise.reject(new UnrecognizedActionError()), new FormData(), formOf(fields));

beforeEach(() => {
  stored.clear();
  vi.stubGlobal('location', { pathname: '/soletra/criar', reload() {} });
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('what was typed on a stale page is back after the reload, and then forgotten', async () => {
  await sendStale([text('a', '', 'typed'), text('b', 'refused'), text('c', 'old'), tick('nada', false)]);
  const fresh = [text('a', ''), text('b', ''), text('c', 'saved elsewhere'), tick('nada', true)];
  restoreInput(formOf(fresh));
  expect(fresh.map(({ checked, value }) => checked ?? value)).toEqual([
    'typed',
    'refused',
    'saved elsewhere',
    false,
  ]);
  expect(stored.size).toBe(0);
});

test('a form with other words gets nothing', async () => {
  await sendStale([tick('nada', true), text('dica', '', 'typed')]);
  const fresh = [tick('anexar', true), text('dica', '')];
  restoreInput(formOf(fresh));
  expect(fresh[1].value).toBe('');
});

test('passwords, keys and hidden fields are not stored', async () => {
  await sendStale([
    text('chave', '', 'five words'),
    text('senha', '', 'secret', 'password'),
    text('versao', '1', '1', 'hidden'),
  ]);
  expect(stored.size).toBe(0);
});
