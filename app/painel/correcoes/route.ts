import { report } from '@/app/_server/report';
import { spellingsOf } from '@/lib/games/soletra/puzzle';
import { isOwner } from '../_parts/gate';

const HEADING =
  '# "+" requires a word, and may be followed by a tab and its clue. "-" makes a word an extra.';

/** The words ticked on the owner's page, as a file for `npm run corrections`. */
export async function GET(request: Request): Promise<Response> {
  const mayRead = await isOwner().catch((error: unknown) => !report(error));
  if (!mayRead) return new Response('Entre no painel para baixar as correções.', { status: 403 });
  const { searchParams } = new URL(request.url);
  const lines = (name: string, sign: string): string[] =>
    searchParams
      .getAll(name)
      .flatMap(spellingsOf)
      .filter((word) => /^\p{L}{4,30}$/u.test(word))
      .map((word) => `${sign} ${word}`);
  return new Response(
    `${[HEADING, ...new Set([...lines('mais', '+'), ...lines('menos', '-')])].join('\n')}\n`,
    {
      headers: {
        'Content-Type': 'text/plain; charset=utf-8',
        'Content-Disposition': 'attachment; filename="correcoes.txt"',
      },
    },
  );
}
