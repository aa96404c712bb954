import { isOwner } from '@/app/_site/server/owner';
import { requireOffered } from '@/app/_site/server/page';
import { report } from '@/app/_site/server/report';
import { type Query, withQuery } from '@/app/_site/text/url';
import { spellingsOf } from '@/lib/soletra/rules/puzzle';
import { isRequired } from '@/lib/soletra/words/bank';
import { ticksSent, wordsAddress } from './ticks';

const HEADING =
  '# "+" requires a word, and may be followed by a tab and its clue. "-" makes a word an extra.';

const spellings = (ticked: string[]): string[] =>
  [...new Set(ticked.flatMap(spellingsOf))].filter((word) => /^\p{L}{4,30}$/u.test(word));

/** The words ticked on the owner's page, as a file for `npm run corrections`. */
export async function correctionsFile(request: Request): Promise<Response> {
  await requireOffered('soletra');
  const ticks = ticksSent(new URL(request.url).searchParams);
  const backToWords = (why: Query): Response =>
    new Response(null, { status: 303, headers: { Location: withQuery(wordsAddress(ticks), why) } });
  try {
    if (!(await isOwner())) return backToWords({ aviso: 'signed-out' });
  } catch (error) {
    return backToWords({ falha: report(error) });
  }
  const lines = [
    ...spellings(ticks.mais).map((word) => `+ ${word}`),
    // An old day's answer may have a spelling that has since left the lists, which the command would refuse.
    ...spellings(ticks.menos).flatMap((word) => (isRequired(word) ? `- ${word}` : [])),
  ];
  if (lines.length === 0) return backToWords({ aviso: 'no-ticks' });
  return new Response(`${[HEADING, ...lines].join('\n')}\n`, {
    headers: {
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Disposition': 'attachment; filename="correcoes.txt"',
    },
  });
}
