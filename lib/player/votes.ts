import { extraSpellings } from '../content/extras';
import { barredIn } from '../content/offensive';
import type { Source } from '../content/source';
import { type Game, unfoundAnswers } from '../games/soletra/game';
import { shapeFault, wordKey } from '../games/soletra/letters';
import { spellingsOf } from '../games/soletra/puzzle';
import { addVote, type VoteKind } from '../records/votes';
import { type Player, updatePlayer } from './player';
import { gameIn } from './soletra';
import { progressField, VOTES, VOTES_KEPT } from './soletra-fields';

export const voteMark = (kind: VoteKind, key: string): string => `${kind}:${key}`;

/** The spelling that a vote is for, if this player may give it. */
function votedWord(game: Game, kind: VoteKind, key: string, typed: string): string | undefined {
  const { ended, letters } = game.progress;
  if (kind === 'unknown')
    return ended ? unfoundAnswers(game).find((answer) => answer.key === key)?.text : undefined;
  if (shapeFault(letters, key) || game.answers.some((answer) => answer.key === key)) return undefined;
  const spellings = extraSpellings(key);
  const word = spellings.includes(typed) ? typed : (spellings[0] ?? typed);
  return /^[a-zà-ü]{4,30}$/.test(word) && !barredIn(word) ? word : undefined;
}

/** A vote that does not count is dropped without a word, so that voting tells nothing of the list. */
export async function vote(player: Player, source: Source, kind: VoteKind, text: string): Promise<void> {
  if (source.day === null) return;
  const typed = (spellingsOf(text)[0] ?? '').trim().toLowerCase().normalize('NFC');
  const word = await updatePlayer(player, [progressField(source.id).name, VOTES.name], (fields) => {
    const [game, given = []] = [gameIn(fields, source), VOTES.in(fields)];
    const key = wordKey(game.progress.letters, typed);
    const outcome = given.includes(voteMark(kind, key)) ? undefined : votedWord(game, kind, key, typed);
    return {
      outcome,
      changes: outcome ? VOTES.set([...given, voteMark(kind, key)].slice(-VOTES_KEPT)) : undefined,
    };
  });
  if (word) await addVote(player.store, kind, word);
}
