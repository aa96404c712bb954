import type { Day } from '../calendar/day';
import { type Player, readPlayer } from '../player/player';
import { countExtras, EXTRAS_TALLY, type ExtrasTally, tallyIn } from './fields';
import { historyFields, historyIn } from './progress';
import { type Statistics, statistics } from './rules/statistics';

export async function readStatistics(
  player: Player | null,
  today: Day,
): Promise<Statistics & { extras: ExtrasTally }> {
  const fields = await readPlayer(player, [EXTRAS_TALLY.name, ...historyFields(today)]);
  const history = historyIn(fields, today);
  const extras = tallyIn(fields) ?? countExtras(history.size > 0 ? await readPlayer(player, 'all') : {});
  return { ...statistics(history, today), extras };
}
