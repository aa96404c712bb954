// SQLite writes to a log beside the store. Until the log is folded in, a copy of the store alone lacks those writes,
// and the log still holds whatever they erased.
import type Libsql from 'libsql';
import { z } from 'zod';

const FOLD_DELAY_MS = 1000;
/** How long a stopping process waits for a reader, such as an export. */
const EXIT_WAIT_MS = 3000;

const checkpointRow = z.object({ busy: z.number() });

export type LogFolder = {
  /** Folds the log within a second, or when the process exits if that is sooner. */
  soon(): void;
  /** Folds the log now, or else soon. */
  now(): void;
};

export function logFolder(db: Libsql.Database): LogFolder {
  let timer: NodeJS.Timeout | undefined;

  /** False while another process is reading, or the disk is full. The writes are then still safe in the log. */
  function fold(): boolean {
    try {
      return checkpointRow.parse(db.prepare('PRAGMA wal_checkpoint(TRUNCATE)').all()[0]).busy === 0;
    } catch {
      return false;
    }
  }

  function atExit(): void {
    db.exec(`PRAGMA busy_timeout = ${EXIT_WAIT_MS}`);
    if (!fold())
      console.error('[store] The latest moves are still in varanda.db-wal. Keep it with varanda.db.');
  }

  function soon(): void {
    if (timer) return;
    timer = setTimeout(now, FOLD_DELAY_MS).unref();
    process.on('exit', atExit);
  }

  function now(): void {
    clearTimeout(timer);
    timer = undefined;
    process.off('exit', atExit);
    if (!fold()) soon();
  }

  return { soon, now };
}
