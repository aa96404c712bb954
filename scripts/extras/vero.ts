import { fileURLToPath } from 'node:url';
import { type AffInfo, type AffWord, HunspellReader } from 'hunspell-reader';
import { fold, HIVE_SIZE, MIN_WORD_LENGTH } from '@/lib/soletra/rules/letters';
import { isPackable } from '@/lib/soletra/words/word-graph';
import { type FormKind, isPronounStem, kindOf } from './forms';

/** A line of the dictionary, with the playable forms that its affixes give. */
export type Entry = { headword: string; forms: string[] };

/** `kinds` is in the order of `forms`. */
export type ReadEntry = Entry & { kinds: FormKind[] };

const CONJUGATION_FLAGS = /[ac-ituw]/;

const veroFile = (name: string): string => fileURLToPath(new URL(name, import.meta.resolve('dictionary-pt')));

const isPlayable = (word: string): boolean =>
  word.length >= MIN_WORD_LENGTH && isPackable(word) && new Set(fold(word)).size <= HIVE_SIZE;

/** Hunspell never lets a suffix replace a whole word, but the reader does. */
const keepsStem = ({ word, suffix }: AffWord): boolean => word !== suffix;

/** VERO lists common misspellings under these two flags, and one of its own rules drops the i of "-íssimo". */
const isMisspelling = ({ word, flags }: AffWord): boolean =>
  Boolean(flags.isForbiddenWord || flags.isWarning) || word.includes('íssm');

/** The suffixes that always add a hyphen ("amá-lo"). They make most of VERO's forms, and none is playable. */
const hyphenFlags = ({ SFX }: AffInfo): string[] =>
  [...(SFX?.values() ?? [])]
    .filter(({ substitutionsForRegExps }) =>
      substitutionsForRegExps.every((set) => set.substitutions.every(({ attach }) => attach.includes('-'))),
    )
    .map(({ id }) => id);

export async function expandVero(): Promise<ReadEntry[]> {
  const { aff, dic } = await HunspellReader.createFromFiles(veroFile('index.aff'), veroFile('index.dic'));
  const skipped = new Set(hyphenFlags(aff.affInfo));
  const forbidden = new Set<string>();
  const entries = dic.flatMap((line) => {
    const [headword = '', flags = ''] = line.split('/');
    // Leaves out names, abbreviations and phrases, whose first word the reader would take for the whole.
    if (!isPackable(headword)) return [];
    const wanted = [...flags].filter((flag) => !skipped.has(flag)).join('');
    const all = aff.applyRulesToDicEntry(`${headword}/${wanted}`).filter(keepsStem);
    const family = new Set(all.map(({ word }) => word));
    for (const form of all.filter(isMisspelling)) forbidden.add(form.word);
    const forms = all
      .filter(({ word }) => isPlayable(word))
      .map(({ word, rulesApplied }) => ({ word, isByConjugation: CONJUGATION_FLAGS.test(rulesApplied) }))
      .filter((form) => !isPronounStem(form, family))
      .map((form) => ({ word: form.word, kind: kindOf(form, headword, family) }));
    return [{ headword, forms }];
  });
  return entries.map(({ headword, forms }) => {
    const spelt = forms.filter(({ word }) => !forbidden.has(word));
    return { headword, forms: spelt.map(({ word }) => word), kinds: spelt.map(({ kind }) => kind) };
  });
}
