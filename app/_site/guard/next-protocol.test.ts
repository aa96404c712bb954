import { ACTION_HEADER } from 'next/dist/client/components/app-router-headers';
import { encodeReply } from 'next/dist/compiled/react-server-dom-turbopack/client.edge';
import { expect, test } from 'vitest';
import { isFromScript, isOurForm } from './next-protocol';

const fromScript = new Headers({ [ACTION_HEADER]: '00ff' });
const form = new FormData();
form.set('palavra', 'nada');

test("Next's own header marks a call from script", () => {
  expect(isFromScript(fromScript)).toBe(true);
  expect(isFromScript(new Headers())).toBe(false);
});

test.each([
  ['a form', [form], true],
  ['no state and a form', [null, form], true],
  ['two forms', [form, new FormData()], false],
  ['a map and a form', [new Map(), form], false],
])("%s, as Next's React encodes it", async (_name, values, isOurs) => {
  expect(isOurForm(await encodeReply(values), fromScript)).toBe(isOurs);
});
