'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import { preinit } from 'react-dom';
import { SHEETS } from '@/content/generated/styles';
import { keepInlined } from '../offline/registration';

export type SheetName = keyof typeof SHEETS;

const AS_SERVED = { __html: '' };

type Props = { sheet: SheetName; href: string; nonce?: string };

/**
 * Puts a style sheet in the server's HTML only. As a prop it would be sent twice. The browser's bundle leaves the
 * CSS out.
 */
export function InlineStyles({ sheet, href, nonce }: Props): ReactNode {
  const style = useRef<HTMLStyleElement>(null);
  useEffect(() => {
    const css = style.current?.textContent;
    if (css) keepInlined(href, 'text/css', css).catch(() => null);
    // React has thrown the server's HTML away, as it does when an extension has changed it.
    else preinit(href, { as: 'style', precedence: 'site' });
  }, [href]);
  const content = typeof window === 'undefined' ? { __html: SHEETS[sheet].css } : AS_SERVED;
  return <style ref={style} nonce={nonce} dangerouslySetInnerHTML={content} suppressHydrationWarning />;
}
