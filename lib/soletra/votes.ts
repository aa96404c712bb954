// Players' votes on words, as totals. Each kind is spread over a few keys of bounded size.
import { z } from 'zod';
import { deriveToken } from '../bytes';
import { type Player, updatePlayer } from '../player/player';
import { recordFormat } from '../store/record';
import { DAY_SECONDS, type Store } from '../store/store';
import { update } from '../store/update';
import { progressField, VOTES, VOTES_KEPT } from './fields';
import { gameIn } from './progress';
import { type Game, unfoundAnswers } from './rules/game';
import { shapeFault, wordKey } from './rules/letters';
import { spellingsOf } from './rules/puzzle';
import { extraSpellings } from './words/extras';
import { barredIn } from './words/offensive';
import type { Source } from './words/source';

/** A word that should count, or a required one that the player does not know. */
export type VoteKind = 'wanted' | 'unknown';

const SHARDS = 8;
const WORDS_A_SHARD = 150;
const FIELD = 'votes';

type Tally = [word: string, votes: number][];

const record = recordFormat<Tally>({ kind: 'vote tally', schema: z.array(z.tuple([z.string(), z.int()])) });

const keyOf = (kind: VoteKind, shard: number): string => `votes:${kind}:${shard}`;

const mostFirst = (tally: Tally): Tally => tally.sort(([, a], [, b]) => b - a);

const changeShardOf = (
  store: Store,
  kind: VoteKind,
  word: string,
  change: (others: Tally, votes: number) => Tally,
): Promise<null> =>
  update(store, keyOf(kind, deriveToken('vote', word).charCodeAt(0) % SHARDS), [FIELD], (fields) => {
    const before = record.decode(fields[FIELD]) ?? [];
    const tally = change(
      before.filter(([other]) => other !== word),
      new Map(before).get(word) ?? 0,
    );
    return {
      outcome: null,
      write: { fields: { [FIELD]: record.encode(tally) }, ttlSeconds: 401 * DAY_SECONDS },
    };
  });

/** When a key is full, the word with the fewest votes is dropped. Among equals, the one voted on longest ago goes. */
export const addVote = (store: Store, kind: VoteKind, word: string): Promise<null> =>
  changeShardOf(store, kind, word, (others, votes) =>
    mostFirst([[word, votes + 1], ...others.slice(0, WORDS_A_SHARD - 1)]),
  );

export const dropVotes = (store: Store, kind: VoteKind, word: string): Promise<null> =>
  changeShardOf(store, kind, word, (others) => others);

export async function readVotes(store: Store, kind: VoteKind): Promise<Tally> {
  const shards = await store.readMany(
    Array.from({ length: SHARDS }, (_, shard) => ({ key: keyOf(kind, shard), names: [FIELD] })),
  );
  return mostFirst(shards.flatMap(({ fields }) => record.decode(fields[FIELD]) ?? []));
}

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

/** An invalid vote is ignored silently, so that voting does not reveal which words are answers. */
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
