// The words that the owner has ticked. They travel in the address, so that a refusal or a new sign-in does not lose them.
import { panelAddress } from '@/app/_site/server/owner';
import type { Query } from '@/app/_site/text/url';

const MAX_TICKS = 200;
const MAX_TICK_LENGTH = 100;

/** The ticked words: those to require, and those to make extras. */
export type Ticks = { mais: string[]; menos: string[] };

const tidyTicks = (values: unknown[]): string[] =>
  [...new Set(values)]
    .filter((value) => typeof value === 'string')
    .filter((word) => word !== '' && word.length <= MAX_TICK_LENGTH)
    .slice(0, MAX_TICKS);

export const ticksSent = (form: FormData | URLSearchParams): Ticks => ({
  mais: tidyTicks(form.getAll('mais')),
  menos: tidyTicks(form.getAll('menos')),
});

export const wordsAddress = ({ mais, menos }: Ticks): string =>
  panelAddress({ ver: 'palavras', mais: mais.join(','), menos: menos.join(',') });

/** Reads what `wordsAddress` wrote. */
export const ticksIn = ({ mais = '', menos = '' }: Query): Ticks => ({
  mais: tidyTicks(mais.split(',')),
  menos: tidyTicks(menos.split(',')),
});
