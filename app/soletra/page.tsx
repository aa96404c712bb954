import { redirect } from 'next/navigation';
import { dailySource } from '@/lib/soletra/words/source';
import { today } from '../_server/clock';
import { guardedPage } from '../_server/page';
import { withQuery } from '../_text/url';
import { retryWord } from './_board/retry-word';
import { isOpenDay, puzzlePath } from './_puzzle/paths';
import { puzzlePage } from './_puzzle/puzzle-page';

export default guardedPage(({ query }) => {
  const { dia = today(), ...rest } = query;
  if (dia !== today() && isOpenDay(dia)) redirect(withQuery(puzzlePath(dia), rest));
  return puzzlePage(dailySource(today()), query);
}, retryWord);
