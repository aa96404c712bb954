import { expect, test } from 'vitest';
import { toAnswer } from '@/lib/soletra/rules/puzzle';
import { worthLearning } from './worth-learning';

function shown(letters, missed, found = []) {
  const answers = (texts) => texts.map((text) => toAnswer(letters, text));
  return worthLearning(answers(missed), answers(found)).map(({ text }) => text);
}

test('pangrams lead, then long words, and short palindromes are left out', () => {
  const missed = ['esse', 'osso', 'sobre', 'secreto', 'retrocesso', 'cobertos'];
  expect(shown('sobrect', missed)).toEqual(['cobertos', 'retrocesso', 'secreto']);
});

test("a feminine form comes after the puzzle's other words", () => {
  expect(shown('loaugdj', ['alagada', 'dolo'], ['alagado'])).toEqual(['dolo', 'alagada']);
});
