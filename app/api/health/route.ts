import { report } from '@/app/_server/report';
import { wrongSettings } from '@/app/_server/settings';
import { missingSettings, siteStore } from '@/lib/store/open';

export const dynamic = 'force-dynamic';

/** Whether the store answers a read, and which settings are wrong. */
export async function GET(): Promise<Response> {
  try {
    await (await siteStore()).read('health', []);
    return Response.json({ ok: true, store: 'ok', wrong: wrongSettings() });
  } catch (error) {
    return Response.json(
      { ok: false, store: report(error), missing: missingSettings(), wrong: wrongSettings() },
      { status: 503 },
    );
  }
}
