// Carries a form's input across the reload that a deploy forces. It is stored in the tab, and removed once read.

const KEY = 'varanda-kept-input';

type Field = HTMLInputElement | HTMLTextAreaElement;
type Kept = { form: string; inputs: { value: string; checked: boolean; isEdited: boolean }[] };

/** Hidden fields must come from the new page, a password or key is never stored, and script cannot choose a file. */
const fieldsOf = (form: HTMLFormElement): Field[] =>
  [...form.querySelectorAll<Field>('input,textarea')].filter(
    ({ type, name }) => !/hidden|password|file/.test(type) && name !== 'chave',
  );

const isTick = (field: Field): field is HTMLInputElement => /checkbox|radio/.test(field.type);

/** Input goes back only into a form with the same address and fields, so a clue never lands on another word. */
const identify = (fields: Field[]): string =>
  JSON.stringify([location.pathname, fields.map((field) => [field.name, isTick(field) && field.value])]);

export function keepInput(form: HTMLFormElement): void {
  const fields = fieldsOf(form);
  if (fields.length === 0) return;
  const inputs = fields.map((field) => ({
    value: field.value,
    checked: isTick(field) && field.checked,
    isEdited: isTick(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue,
  }));
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ form: identify(fields), inputs } satisfies Kept));
  } catch {
    // The browser refuses storage. The page must reload all the same.
  }
}

/** A form's `ref`. */
export function restoreInput(form: HTMLFormElement | null): void {
  try {
    const kept: Kept | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    if (!form || !kept) return;
    const fields = fieldsOf(form);
    if (kept.form !== identify(fields)) return;
    sessionStorage.removeItem(KEY);
    for (const [at, { value, checked, isEdited }] of kept.inputs.entries()) {
      const field = fields[at];
      if (field && isTick(field)) field.checked = isEdited ? checked : field.checked;
      // A refusal makes the typed text the field's default, so an empty field takes unedited text too.
      else if (field && (isEdited || !field.value)) field.value = value;
      if (isEdited) field?.closest('details')?.setAttribute('open', '');
    }
  } catch {
    // The browser refuses storage, so nothing was kept.
  }
}
