import { expect, test, vi } from 'vitest';
import { postRefusal } from './post';

const ACTION = { $ACTION_ID_40ff: '' };

test.each([
  ['a form of this build', '/', { ...ACTION, versao: 'current' }, {}, null],
  ['a form of another build', '/', { ...ACTION, versao: 'earlier' }, {}, 409],
  ['a form that names no build', '/', ACTION, {}, 409],
  ['a stale call from script', '/', { _1_versao: 'earlier', 0: '["$K1"]' }, { 'next-action': '40ff' }, null],
  ['waiting words, from any build', '/api/soletra/palavras', { espera: '' }, {}, null],
  ['a damaged action under /api', '/api/nada', { $ACTION_REF_1: '' }, {}, 400],
])('%s', async (_name, path, fields, headers, status) => {
  vi.stubEnv('VARANDA_BUILD', 'current');
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const request = new Request(`http://localhost${path}`, { method: 'POST', body, headers });
  expect(await postRefusal(request)).toBe(status);
});
