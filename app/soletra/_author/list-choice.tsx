import type { ReactNode } from 'react';
import { Form } from '@/app/_site/forms/form';
import { count } from '@/app/_site/text/format';
import { type BankList, wordsWith } from '@/lib/soletra/custom/bank-lists';
import { answersOf } from '@/lib/soletra/rules/puzzle';
import { chooseList } from './actions';
import type { OwnPuzzle } from './own-puzzle';

const CHOICES: [BankList, name: string, detail: string][] = [
  ['short', 'Lista curta', 'comuns'],
  ['full', 'Lista completa', 'ao todo'],
];

/** For a puzzle that began as seven letters, if the two lists differ. */
export function ListChoice({ id, stored }: OwnPuzzle): ReactNode {
  const { letters, words, isFromBank } = stored;
  if (!isFromBank) return null;
  const lists = { short: wordsWith('short', stored), full: wordsWith('full', stored) };
  if ([0, lists.full.length].includes(lists.short.length)) return null;
  const listed = new Set(words);
  const isCurrent = (list: string[]): boolean =>
    list.length === listed.size && list.every((word) => listed.has(word));
  return (
    <Form action={chooseList} fields={{ dia: id }} className="row list-choice">
      {CHOICES.map(([list, name, detail]) => (
        <button
          className="button"
          type="submit"
          name="lista"
          value={list}
          aria-pressed={isCurrent(lists[list])}
          key={list}
        >
          {name}{' '}
          <small>{`${count(answersOf({ letters, words: lists[list] }).length, 'palavra')} ${detail}`}</small>
        </button>
      ))}
    </Form>
  );
}
