import type { ReactNode } from 'react';
import { siteContact } from '../server/settings';

/** The owner's contact. It draws nothing unless CONTACT is set. */
export function Contact({ before }: { before: string }): ReactNode {
  const contact = siteContact();
  if (!contact) return null;
  return (
    <p>
      {`${before} `}
      {contact.href ? (
        <a href={contact.href} rel="noreferrer">
          {contact.text}
        </a>
      ) : (
        contact.text
      )}
    </p>
  );
}
