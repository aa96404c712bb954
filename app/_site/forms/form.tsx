import type { ReactNode } from 'react';
import { BUILD_FIELD } from '../guard/post';
import { DRAWN_FOR_FIELD, drawnFor, NEWCOMER_FIELD, newcomerToken } from '../server/session';
import type { Query } from '../text/url';
import { type FormProps, ResilientForm } from './resilient-form';

/** Without this field, the guard takes a form that is sent without script for a stale one. */
export const BuildField = (): ReactNode => (
  <input type="hidden" name={BUILD_FIELD} value={process.env.VARANDA_BUILD} />
);

/** An action gets its arguments from hidden fields, because a bound argument needs an encoding that the guard refuses. */
export async function HiddenFields({ fields = {} }: { fields?: Query }): Promise<ReactNode> {
  const values = Object.entries({
    ...fields,
    [NEWCOMER_FIELD]: await newcomerToken(),
    [DRAWN_FOR_FIELD]: await drawnFor(),
  });
  return (
    <>
      <BuildField />
      {values.map(([name, value]) => value && <input type="hidden" name={name} value={value} key={name} />)}
    </>
  );
}

/** The form behind every POST. Enter presses its first button, so put the main one first. */
export function Form({ fields, children, ...props }: FormProps & { fields?: Query }): ReactNode {
  return (
    <ResilientForm {...props}>
      <HiddenFields fields={fields} />
      {children}
    </ResilientForm>
  );
}
