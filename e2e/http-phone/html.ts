// What a browser would make of an element, worked out from the HTML alone. No stylesheet is read.
import { HTMLElement } from 'node-html-parser';

export type Text = string | RegExp;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Playwright's rule for text: a string is a part of it in any case, unless `exact`. */
export function matches(text: string, wanted: Text, exact = false): boolean {
  if (wanted instanceof RegExp) return wanted.test(tidy(text));
  return exact ? tidy(text) === tidy(wanted) : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
}

export const textOf = (element: HTMLElement): string => tidy(element.textContent);

/** False in the head, under `hidden`, and in the folded part of a `<details>`. */
export function isShown(element: HTMLElement): boolean {
  const parent = element.parentNode;
  if (element.tagName === 'HEAD' || element.hasAttribute('hidden')) return false;
  if (element.getAttribute('type') === 'hidden') return false;
  if (!parent) return true;
  const isFolded = parent.tagName === 'DETAILS' && !parent.hasAttribute('open');
  return (!isFolded || element.tagName === 'SUMMARY') && isShown(parent);
}

/** The elements that have each role without a `role` attribute. */
const NATIVE_ROLES: Record<string, string> = {
  banner: 'header:not(main header)',
  button: 'button',
  checkbox: 'input[type=checkbox]',
  columnheader: 'thead th',
  definition: 'dd',
  heading: 'h1, h2, h3, h4, h5, h6',
  img: 'img',
  link: 'a[href]',
  list: 'ul, ol',
  listitem: 'li',
  main: 'main',
  navigation: 'nav',
  radio: 'input[type=radio]',
  row: 'tr',
  rowheader: 'tbody th',
  status: 'output',
  table: 'table',
  textbox: 'textarea, input[type=text], input:not([type])',
};

export function withRole(within: HTMLElement, role: string): HTMLElement[] {
  return within
    .querySelectorAll([`[role=${role}]`, NATIVE_ROLES[role]].filter(Boolean).join())
    .filter((element) => (element.getAttribute('role') ?? role) === role)
    .filter((element) => isShown(element) && !element.closest('[aria-hidden=true]'));
}

/** A browser puts spaces around these when it reads a name aloud. */
const BLOCKS = /^(BR|DIV|H\d|LI|P|TD|TH)$/;

function spokenText(element: HTMLElement): string {
  const parts = element.childNodes.map((node) => {
    if (!(node instanceof HTMLElement)) return node.textContent;
    if (node.getAttribute('aria-hidden') === 'true' || /^(SELECT|TEXTAREA)$/.test(node.tagName)) return '';
    const text = node.getAttribute('aria-label') ?? spokenText(node);
    return BLOCKS.test(node.tagName) ? ` ${text} ` : text;
  });
  return parts.join('');
}

/** The name that `aria-label`, `aria-labelledby` or a `<label>` gives an element. */
export function labelOf(element: HTMLElement): string | undefined {
  const page = element.closest('html');
  const isControl = /^(INPUT|SELECT|TEXTAREA)$/.test(element.tagName);
  const labelledBy = element.getAttribute('aria-labelledby');
  const label = labelledBy
    ? page?.getElementById(labelledBy)
    : isControl && (element.closest('label') ?? page?.querySelector(`label[for="${element.id}"]`));
  return element.getAttribute('aria-label') ?? (label ? tidy(spokenText(label)) : undefined);
}

export const nameOf = (element: HTMLElement): string => tidy(labelOf(element) ?? spokenText(element));

export const optionValue = (option: HTMLElement): string => option.getAttribute('value') ?? textOf(option);

export function fieldValue(field: HTMLElement): string {
  if (field.tagName === 'SELECT') {
    const option = field.querySelector('option[selected]') ?? field.querySelector('option');
    return option ? optionValue(option) : '';
  }
  if (field.tagName === 'TEXTAREA') return field.textContent.replace(/\r\n/g, '\n');
  return field.getAttribute('value') ?? (isTickable(field) ? 'on' : '');
}

const isTickable = (field: HTMLElement): boolean =>
  /^(radio|checkbox)$/.test(field.getAttribute('type') ?? '');

/** The file that has been chosen in each file field. */
export const chosenFiles = new WeakMap<HTMLElement, File>();

/** What a browser sends for `form`, in the page's order, when `button` is pressed. */
export function formData(form: HTMLElement, button?: HTMLElement): FormData {
  const data = new FormData();
  for (const field of form.querySelectorAll('input, select, textarea, button')) {
    const name = field.getAttribute('name');
    if (!name || field.closest('[disabled]')) continue;
    if (field.tagName === 'BUTTON' && field !== button) continue;
    if (isTickable(field) && !field.hasAttribute('checked')) continue;
    if (field.getAttribute('type') === 'file') data.append(name, chosenFiles.get(field) ?? new File([], ''));
    else data.append(name, fieldValue(field).replace(/\n/g, '\r\n'));
  }
  return data;
}
