import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { nonceOf } from '@/app/_site/guard/policy';
import { FIRST_TAPS } from '@/content/generated/first-taps';

type Props = { puzzleId: string; owner: string };

export async function FirstTaps({ puzzleId, owner }: Props): Promise<ReactNode> {
  return (
    <script
      nonce={nonceOf(await headers())}
      data-id={puzzleId}
      data-owner={owner}
      data-now={Date.now()}
      dangerouslySetInnerHTML={{ __html: FIRST_TAPS }}
      suppressHydrationWarning
    />
  );
}
