import { deriveToken } from '../../bytes';
import type { Answer } from './puzzle';

/** A place means a word only in the list of this name. */
export const listName = (answers: Answer[]): string =>
  deriveToken('list', answers.map(({ key }) => key).join()).slice(0, 4);
