import { siteStore } from '@/app/_site/server/store';
import type { ResultKind, Summary } from '@/app/_site/share/summary';
import { readResult, type SharedResult } from '@/lib/share/result';
import { readSecret } from '@/lib/store/secret';
import { offeredGames } from '../_faces';

/** What a shared link carries, or null if it was edited or cut. */
export async function signedResult(
  token: string,
): Promise<{ kind: ResultKind; result: SharedResult } | null> {
  const secret = await readSecret(await siteStore());
  const kind = offeredGames()
    .flatMap(({ results }) => results)
    .find(({ tag }) => token.startsWith(`${tag}-`));
  const result = secret && kind && readResult(secret, kind, token);
  return result ? { kind, result } : null;
}

export async function signedSummary(token: string): Promise<Summary | null> {
  const signed = await signedResult(token);
  return signed?.kind.summarise(signed.result) ?? null;
}
