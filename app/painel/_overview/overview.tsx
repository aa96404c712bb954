import { Fragment, type ReactNode } from 'react';
import { offeredFaces, offeredGames } from '@/app/_faces';
import { Form } from '@/app/_site/forms/form';
import { Fault } from '@/app/_site/frame/parts';
import { wrongSettings } from '@/app/_site/server/settings';
import type { Day } from '@/lib/calendar/day';
import { DAYS_CHARTED, readAttendance } from '@/lib/games/attendance';
import { storeKind } from '@/lib/store/open';
import type { Store } from '@/lib/store/store';
import { leavePanel } from '../actions';
import { PlayersChart } from './players-chart';

export async function overview(store: Store, today: Day): Promise<ReactNode> {
  const askedAt = performance.now();
  const attendance = await readAttendance(store, today);
  const ms = Math.ceil(performance.now() - askedAt);
  return (
    <>
      {wrongSettings().map((fault) => (
        <Fault key={fault}>
          Configuração errada: <span lang="en">{fault}</span>
        </Fault>
      ))}
      <section className="stack">
        <h2>{`Os últimos ${DAYS_CHARTED} dias`}</h2>
        {offeredGames().map((face) => (
          <PlayersChart face={face} attendance={attendance} key={face.id} />
        ))}
      </section>
      <section className="stack">
        <h2>Estado</h2>
        <p>{`Armazenamento: ${storeKind() === 'kv' ? 'KV' : 'arquivo SQLite'}, respondendo em ${ms} ms.`}</p>
      </section>
      {offeredFaces().map(({ id, panel }) => (
        <Fragment key={id}>{panel?.summary?.(today)}</Fragment>
      ))}
      <Form action={leavePanel} className="stack">
        <button className="button" type="submit">
          Sair do painel
        </button>
      </Form>
    </>
  );
}
