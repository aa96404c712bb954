import { GAME_FACES } from '@/app/_faces';
import { isOffered } from '@/app/_site/server/settings';
import { siteStore } from '@/app/_site/server/store';
import type { ResultKind, Summary } from '@/app/_site/share/summary';
import { readResult, type SharedResult } from '@/lib/share/result';
import { readSecret } from '@/lib/store/secret';

/** What a shared link carries. It is `invalid` if it was edited or cut, and `hidden` if its game is not offered. */
export async function signedResult(
  token: string,
  maySee = isOffered,
): Promise<{ kind: ResultKind; result: SharedResult } | 'invalid' | 'hidden'> {
  const secret = await readSecret(await siteStore());
  for (const { id, results } of GAME_FACES) {
    for (const kind of results) {
      const result = secret && readResult(secret, kind, token);
      if (result) return maySee(id) ? { kind, result } : 'hidden';
    }
  }
  return 'invalid';
}

export async function signedSummary(token: string): Promise<Summary | null> {
  const signed = await signedResult(token);
  return typeof signed === 'string' ? null : signed.kind.summarise(signed.result);
}
