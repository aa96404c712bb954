import { readResult } from '@/lib/share/result';
import { siteStore } from '@/lib/store/open';
import { readSecret } from '@/lib/store/secret';
import { FACES } from '../_faces';
import type { Summary } from '../_share/summary';

/** What a shared link says, or null if it was edited or cut. */
export async function signedSummary(token: string): Promise<Summary | null> {
  const secret = await readSecret(await siteStore());
  const kind = FACES.flatMap(({ results }) => results).find(({ tag }) => token.startsWith(`${tag}-`));
  if (!secret || !kind) return null;
  const result = readResult(secret, kind, token);
  return result && kind.summarise(result);
}
