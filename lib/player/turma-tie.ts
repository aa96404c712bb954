import { dayAt } from '../calendar/day';
import { ROSTER_FIELDS, rosterIn, savingRoster, turmaKey } from '../records/turma';
import { purgeEchoes } from '../records/turma-week';
import { onPrimary, type Store, type Write } from '../store/store';
import { FENCE, update } from '../store/update';
import { type Roster, united, without } from '../turma/roster';
import { renewing, updateById } from './account';
import { recentIn } from './recent';
import type { Tie } from './tie';
import { echoesOfHistory, resultFields, TURMAS } from './turma-results';

export const TURMAS_A_PLAYER = 5;

const rewrite = (
  store: Store,
  turmaId: string,
  change: (roster: Roster | undefined) => Write | undefined,
): Promise<null> =>
  update(onPrimary(store), turmaKey(turmaId), ROSTER_FIELDS, (fields) => ({
    outcome: null,
    write: change(rosterIn(fields)),
  }));

export const MEMBERSHIPS: Tie = {
  list: TURMAS,
  // A merge may bring two full lists together.
  limit: 2 * TURMAS_A_PLAYER,
  async unite(store, turmaId, ids) {
    const [[id = '', ...aliases], today] = [ids, dayAt(Date.now())];
    await updateById(store, id, [TURMAS.name, ...resultFields(today)], ({ account, fields }) =>
      account.fate || !recentIn(fields, TURMAS).some((entry) => entry.id === turmaId)
        ? undefined
        : { ...renewing({}), echoes: echoesOfHistory(id, fields, turmaId, today) },
    );
    await rewrite(
      store,
      turmaId,
      (roster) => roster && savingRoster(roster, united(roster, ids), purgeEchoes(turmaId, aliases, today)),
    );
  },
  forget: (store, turmaId, ids) =>
    rewrite(store, turmaId, (roster) => {
      const echoes = purgeEchoes(turmaId, ids, dayAt(Date.now()));
      if (!roster) return { ...FENCE, echoes };
      return savingRoster(
        roster,
        without(
          roster,
          roster.members.filter(({ owner }) => ids.includes(owner)),
        ),
        echoes,
      );
    }),
};
