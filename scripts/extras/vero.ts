import { fileURLToPath } from 'node:url';
import { type AffInfo, type AffWord, HunspellReader } from 'hunspell-reader';
import { isPackable } from '@/lib/content/word-graph';
import { fold, HIVE_SIZE, MIN_WORD_LENGTH } from '@/lib/games/soletra/letters';

/** A line of the dictionary, with the playable forms that its affixes give. */
export type Entry = { headword: string; forms: string[] };

const veroFile = (name: string): string => fileURLToPath(new URL(name, import.meta.resolve('dictionary-pt')));

const isPlayable = (word: string): boolean =>
  word.length >= MIN_WORD_LENGTH && isPackable(word) && new Set(fold(word)).size <= HIVE_SIZE;

/** Hunspell never lets a suffix replace a whole word, but the reader does. */
const keepsStem = ({ word, suffix }: AffWord): boolean => word !== suffix;

/** VERO lists common misspellings under these two flags. */
const isMisspelling = ({ flags }: AffWord): boolean => Boolean(flags.isForbiddenWord || flags.isWarning);

/** The suffixes that always add a hyphen ("amá-lo"). They make most of VERO's forms, and none is playable. */
const hyphenFlags = ({ SFX }: AffInfo): string[] =>
  [...(SFX?.values() ?? [])]
    .filter(({ substitutionsForRegExps }) =>
      substitutionsForRegExps.every((set) => set.substitutions.every(({ attach }) => attach.includes('-'))),
    )
    .map(({ id }) => id);

export async function expandVero(): Promise<Entry[]> {
  const { aff, dic } = await HunspellReader.createFromFiles(veroFile('index.aff'), veroFile('index.dic'));
  const skipped = new Set(hyphenFlags(aff.affInfo));
  const forbidden = new Set<string>();
  const entries = dic.flatMap((line): Entry[] => {
    const [headword = '', flags = ''] = line.split('/');
    // Leaves out names, abbreviations and phrases, whose first word the reader would take for the whole.
    if (!isPackable(headword)) return [];
    const wanted = [...flags].filter((flag) => !skipped.has(flag)).join('');
    const forms = aff
      .applyRulesToDicEntry(`${headword}/${wanted}`)
      .filter((form) => isPlayable(form.word) && keepsStem(form));
    for (const form of forms.filter(isMisspelling)) forbidden.add(form.word);
    return [{ headword, forms: forms.map(({ word }) => word) }];
  });
  return entries.map(({ headword, forms }) => ({
    headword,
    forms: forms.filter((form) => !forbidden.has(form)),
  }));
}
