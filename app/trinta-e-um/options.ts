// What is chosen before a match: its fields, and how they are read.

import { z } from 'zod';
import type { Choice } from '@/app/_cards/card-face';
import { readForm, typedText } from '@/app/_site/server/action';
import type { Query } from '@/app/_site/text/url';
import type { Options } from '@/lib/trinta-e-um/card-game';
import { MATCH_TARGETS, USUAL_MATCH_TARGET } from '@/lib/trinta-e-um/rules/rules';

const NO_TARGET = 'livre';
const IN_ORDER = 'vez';
const AT_ONCE = 'juntos';

const optionsForm = z.object({ sortear: typedText(3), meta: typedText(10), ordem: typedText(10) });

const readTarget = (typed?: string): Options['target'] =>
  typed === NO_TARGET
    ? null
    : (MATCH_TARGETS.find((points) => String(points) === typed) ?? USUAL_MATCH_TARGET);

export function readOptions(form: FormData): Options {
  const { sortear, meta, ordem } = readForm(form, optionsForm);
  return { drawOrder: sortear !== '', atOnce: ordem !== IN_ORDER, target: readTarget(meta) };
}

export const optionFields = ({ drawOrder, atOnce, target }: Options): Query => ({
  sortear: drawOrder ? 'sim' : undefined,
  meta: String(target ?? NO_TARGET),
  ordem: atOnce ? AT_ONCE : IN_ORDER,
});

export const CHOICES: Choice[] = [
  {
    name: 'meta',
    label: 'Pontos para vencer',
    values: [
      ...MATCH_TARGETS.map((points): [string, string] => [`${points}`, `${points}`]),
      [NO_TARGET, 'Sem meta'],
    ],
  },
  {
    name: 'ordem',
    label: 'Como jogar',
    values: [
      [AT_ONCE, 'Todos juntos'],
      [IN_ORDER, 'Um por vez'],
    ],
    only: 'table',
  },
  {
    name: 'sortear',
    label: 'Ordem',
    values: [
      ['', 'A da lista'],
      ['sim', 'Sorteada'],
    ],
    only: 'phone',
  },
];
