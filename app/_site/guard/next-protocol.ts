// How Next and React send a form to an action. Neither documents it: check this file when either is upgraded.

export const isFromScript = (headers: Pick<Headers, 'has'>): boolean => headers.has('next-action');

/** One argument of plain JSON: in React's encoding, a string that starts with a single $ is a reference. */
function isPlainState(text: FormDataEntryValue | null): boolean {
  let isPlain = true;
  const parsed: unknown = JSON.parse(String(text), (_key, value: unknown) => {
    if (typeof value === 'string' && /^\$(?!\$)/.test(value)) isPlain = false;
    return value;
  });
  return isPlain && Array.isArray(parsed) && parsed.length === 1;
}

/** Accepts only what this site's pages send: a plain form or a form with state, with or without script. */
export function isOurForm(form: FormData, headers: Headers): boolean {
  const names = [...form.keys()];
  if (isFromScript(headers)) {
    const hasOnlyFields = names.filter((name) => !/^_?1_/.test(name)).length === 1;
    return hasOnlyFields && /^\[(null,)?"\$K1"\]$/.test(String(form.get('0')));
  }
  const [action, another] = new Set(names.filter((name) => /^\$ACTION_(ID|REF)_/.test(name)));
  if (!action || another) return false;
  const ref = /^\$ACTION_REF_(\w+)$/.exec(action)?.[1];
  if (!ref) return action.startsWith('$ACTION_ID_');
  const isOnce = names.filter((name) => name.startsWith(`$ACTION_${ref}:`)).length === 2;
  const namesAction = /^\{"id":"[\da-f]+","bound":"\$@1"\}$/.test(String(form.get(`$ACTION_${ref}:0`)));
  return isOnce && namesAction && isPlainState(form.get(`$ACTION_${ref}:1`));
}

/** Whether Next would take this request for a call to a server action. */
export const callsAction = (form: FormData, headers: Headers): boolean =>
  isFromScript(headers) || [...form.keys()].some((name) => name.startsWith('$ACTION_'));
