import type { RankingRow } from './ranking';
import type { Scene } from './scene';

/** Once anyone has finished the day's Blackjack challenge: its column, and a row for whoever played nothing else. */
export function withChallenge(
  { roster, challenges, day }: Scene,
  rows: RankingRow[],
  absent: Pick<RankingRow, 'id' | 'name'>[],
): RankingRow[] {
  const scores = new Map(roster.members.map((member) => [member.id, challenges(member, day)]));
  const hasScore = ({ id }: { id: number }): boolean => scores.get(id) !== undefined;
  const others = absent
    .filter(hasScore)
    .sort((a, b) => (scores.get(b.id)?.right ?? 0) - (scores.get(a.id)?.right ?? 0))
    .map(
      (member): RankingRow => ({ ...member, place: null, points: 0, detail: 'Só o desafio do Blackjack' }),
    );
  const all = [...rows, ...others];
  if (!all.some(hasScore)) return rows;
  return all.map((row) => ({
    ...row,
    aside: (
      <b className="challenge">
        {hasScore(row) ? `${scores.get(row.id)?.right}/${scores.get(row.id)?.asked}` : '–'}{' '}
        <small>desafio </small>
      </b>
    ),
  }));
}
