// What is chosen before a match: its fields, and how they are read.
import type { ReactNode } from 'react';
import { z } from 'zod';
import { readForm, typedText } from '@/app/_site/server/action';
import type { Query } from '@/app/_site/text/url';
import type { Options } from '@/lib/trinta-e-um/card-game';
import { MATCH_TARGETS, USUAL_MATCH_TARGET } from '@/lib/trinta-e-um/rules/rules';

const NO_TARGET = 'livre';
export const IN_ORDER = 'vez';
const AT_ONCE = 'juntos';

const optionsForm = z.object({ sortear: typedText(3), meta: typedText(10), ordem: typedText(10) });

export const readTarget = (typed?: string): Options['target'] =>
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

export function TargetField({ target }: { target: number | null }): ReactNode {
  return (
    <label className="field">
      Meta da partida
      <select className="input" name="meta" defaultValue={target ?? NO_TARGET}>
        {MATCH_TARGETS.map((points) => (
          <option value={points} key={points}>{`${points} pontos`}</option>
        ))}
        <option value={NO_TARGET}>Sem meta</option>
      </select>
    </label>
  );
}

export function HostChoices({ target, atOnce }: Options): ReactNode {
  return (
    <div className="host-choices">
      <TargetField target={target} />
      <label className="field">
        Como jogar
        <select className="input" name="ordem" defaultValue={atOnce ? AT_ONCE : IN_ORDER}>
          <option value={AT_ONCE}>Todos juntos</option>
          <option value={IN_ORDER}>Um por vez</option>
        </select>
      </label>
    </div>
  );
}
