import { report } from '@/app/_site/server/report';
import { wrongSettings } from '@/app/_site/server/settings';
import { isHalfImported } from '@/lib/store/import-mark';
import { configuredStore, missingSettings } from '@/lib/store/open';
import { checkWritable } from '@/lib/store/update';

export const dynamic = 'force-dynamic';

/** Whether the store is whole and would take a write, and which settings are wrong. */
export async function GET(): Promise<Response> {
  try {
    const store = await configuredStore();
    await checkWritable(store);
    if (await isHalfImported(store))
      return Response.json({ ok: false, store: 'half-imported', wrong: wrongSettings() }, { status: 503 });
    return Response.json({ ok: true, store: 'ok', wrong: wrongSettings() });
  } catch (error) {
    return Response.json(
      { ok: false, store: report(error), missing: missingSettings(), wrong: wrongSettings() },
      { status: 503 },
    );
  }
}
