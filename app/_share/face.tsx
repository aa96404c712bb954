import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { Day } from '@/lib/calendar/day';
import type { Fields } from '@/lib/store/store';
import type { Accent } from '../_components/shell';
import { requireOffered } from '../_server/page';
import type { SheetName } from '../_styles/inline-styles';
import { Styles } from '../_styles/styles';
import { sectionMetadata } from './section-metadata';
import type { ResultKind, Summary } from './summary';

/** All that shared pages know of a game. */
export type Face = {
  /** Its route is `/id`. */
  id: string;
  title: string;
  description: string;
  accent: Accent;
  sheet: SheetName;
  /** The player's fields that `HomeCard` reads. */
  homeFields(day: Day): string[];
  HomeCard(props: { fields: Fields; day: Day }): ReactNode;
  results: ResultKind[];
  /** The preview of a link to the game. */
  poster: Pick<Summary, 'occasion' | 'figure' | 'picture'>;
};

export const faceMetadata = ({ id, title, description }: Face): (() => Promise<Metadata>) =>
  sectionMetadata(id, title, description);

export const faceLayout = ({ id, sheet }: Face) =>
  function Layout({ children }: { children: ReactNode }): ReactNode {
    requireOffered(id);
    return (
      <>
        <Styles sheet={sheet} />
        {children}
      </>
    );
  };
