// The editor's fields. Its form carries what it showed, so that only the differences are applied.
import { z } from 'zod';
import { readForm } from '@/app/_site/server/action';
import type { Edit } from '@/lib/soletra/custom/puzzle-edit';
import { MAX_WORDS } from '@/lib/soletra/custom/puzzle-faults';

const shownSchema = z.object({
  title: z.string(),
  goal: z.string().catch(''),
  lastDay: z.string().catch(''),
  clues: z.array(z.tuple([z.string(), z.string()])).max(MAX_WORDS),
});

/** The title, the goal, the last day, and each word on the page with its author's clue, or ''. */
export type Shown = z.infer<typeof shownSchema>;

const editForm = z.object({
  antes: z.string().catch(''),
  titulo: z.string().optional().catch(undefined),
  meta: z.string().optional().catch(undefined),
  prazo: z.string().optional().catch(undefined),
  novas: z.string().catch(''),
});

function shownIn(text: string): Shown {
  try {
    return shownSchema.parse(JSON.parse(text));
  } catch {
    return { title: '', goal: '', lastDay: '', clues: [] };
  }
}

export function readEdit(form: FormData): Edit {
  const { antes, titulo, meta, prazo, novas } = readForm(form, editForm);
  const shown = shownIn(antes);
  const sent = new Map(form);
  return {
    ...(titulo !== undefined && titulo !== shown.title && { title: titulo }),
    ...(meta !== undefined && meta !== shown.goal && { goal: meta }),
    ...(prazo !== undefined && prazo !== shown.lastDay && { lastDay: prazo }),
    added: novas,
    removed: shown.clues.flatMap(([word]) => (sent.has(`manter:${word}`) ? [] : word)),
    clues: shown.clues.flatMap(([word, before]): [string, string][] => {
      const clue = sent.get(`dica:${word}`);
      return typeof clue === 'string' && clue !== before ? [[word, clue]] : [];
    }),
  };
}
