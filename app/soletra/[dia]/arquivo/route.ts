import { report } from '@/app/_site/server/report';
import { fileOf } from '@/lib/soletra/custom/puzzle-edit';
import { fold } from '@/lib/soletra/rules/letters';
import { ownPuzzle } from '../../_author/own-puzzle';

const fileName = (title: string): string =>
  [
    'soletra',
    ...(fold(title)
      .replaceAll('ç', 'c')
      .match(/[a-z\d]+/g) ?? []),
  ].join('-');

/** The puzzle as a file that `/soletra/criar` reads back. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ dia: string }> },
): Promise<Response> {
  try {
    const { stored } = await ownPuzzle((await params).dia);
    return new Response(fileOf(stored), {
      headers: {
        'Content-Type': 'text/plain; charset=utf-8',
        'Content-Disposition': `attachment; filename="${fileName(stored.title)}.txt"`,
        'Cache-Control': 'private, no-store',
      },
    });
  } catch (error) {
    report(error);
    return new Response('Arquivo indisponível agora. Tente de novo.', { status: 503 });
  }
}
