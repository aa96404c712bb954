import { redirect } from 'next/navigation';
import { today } from '@/app/_site/server/clock';
import { guardedPage } from '@/app/_site/server/page';
import { withQuery } from '@/app/_site/text/url';
import { dailySource } from '@/lib/soletra/words/source';
import { isOpenDay } from '../../lib/soletra/words/daily';
import { retryWord } from './_board/retry-word';
import { puzzlePath } from './_puzzle/paths';
import { puzzlePage } from './_puzzle/puzzle-page';

export default guardedPage(({ query }) => {
  const { dia = today(), ...rest } = query;
  if (dia !== today() && isOpenDay(dia, today())) redirect(withQuery(puzzlePath(dia), rest));
  return puzzlePage(dailySource(today()), query);
}, retryWord);
