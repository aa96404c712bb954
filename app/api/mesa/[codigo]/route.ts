import { report } from '@/app/_site/server/report';
import { siteStore } from '@/app/_site/server/store';
import { tableVersion } from '@/lib/cards/table/record';
import { readCode } from '@/lib/share/code';

/** Phones poll this. The text changes whenever the table does, and is empty if there is no table. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ codigo: string }> },
): Promise<Response> {
  const code = readCode((await params).codigo);
  if (!code) return new Response('Mesa não encontrada.', { status: 404 });
  try {
    return new Response(await tableVersion(await siteStore(), code));
  } catch (error) {
    return new Response(report(error), { status: 503 });
  }
}
