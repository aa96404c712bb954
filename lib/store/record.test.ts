import { expect, test } from 'vitest';
import { z } from 'zod';
import { upgradeFrom } from '../record-shape';
import { recordFormat } from './record';

const format = recordFormat({ kind: 'sample', schema: z.object({ word: z.string() }) });

test('a record comes back as it went in, and an absent one is undefined', () => {
  expect(format.decode(format.encode({ word: 'ação' }))).toEqual({ word: 'ação' });
  expect(format.decode(undefined)).toBeUndefined();
});

test.each([
  ['', 'corrupt'],
  ['{"v":1,"data":{"word":"segredo', 'corrupt'],
  ['{"v":1,"data":{"word":["segredo"]}}', 'corrupt'],
  ['{"v":2,"data":{"word":"segredo"}}', 'newer'],
])('%s is reported as %s, without its contents', (text, fault) => {
  expect(() => format.decode(text)).toThrow(
    expect.objectContaining({ fault, message: expect.not.stringContaining('segredo') }),
  );
});

test('each earlier format is upgraded step by step, and written in the latest', () => {
  const third = recordFormat({
    kind: 'sample',
    schema: z.object({ words: z.array(z.string()), seen: z.int() }),
    upgrades: [
      upgradeFrom(z.object({ word: z.string() }), ({ word }) => ({ words: [word] })),
      upgradeFrom(z.looseObject({}), (data) => ({ ...data, seen: 0 })),
    ],
  });
  for (const text of [format.encode({ word: 'lago' }), '{"v":2,"data":{"words":["lago"]}}'])
    expect(third.encode(third.decode(text))).toBe('{"v":3,"data":{"words":["lago"],"seen":0}}');
  expect(() => third.decode('{"v":1,"data":{"word":7}}')).toThrow(
    expect.objectContaining({ fault: 'corrupt' }),
  );
});
