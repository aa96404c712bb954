import type { ReactNode } from 'react';
import { NEWCOMER_FIELD, newcomerToken } from '../server/session';
import type { Query } from '../text/url';
import { type FormAction, ResilientForm } from './resilient-form';

/** Actions capture nothing: what they need to know travels in hidden fields. */
export async function HiddenFields({ fields = {} }: { fields?: Query }): Promise<ReactNode> {
  return Object.entries({ ...fields, [NEWCOMER_FIELD]: await newcomerToken() }).map(
    ([name, value]) => value && <input type="hidden" name={name} value={value} key={name} />,
  );
}

type Props = { action: FormAction; fields?: Query; className?: string; children: ReactNode };

/** The form behind every POST. Enter presses its first button, so put the main one first. */
export function Form({ action, fields, className, children }: Props): ReactNode {
  return (
    <ResilientForm action={action} className={className}>
      <HiddenFields fields={fields} />
      {children}
    </ResilientForm>
  );
}
