// Players' votes on words, as totals. Each kind is spread over a few keys of bounded size.
import { z } from 'zod';
import { deriveToken } from '../bytes';
import { recordFormat } from '../store/record';
import { DAY_SECONDS, type Store } from '../store/store';
import { update } from '../store/update';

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

/** In a full key, the word with fewest votes makes room, and of those the one voted on longest ago. */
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
