/**
 * Safari before 15.4 does not say which button sent a form. This supplies the button last clicked, which also
 * covers Enter.
 */
export function supplySubmitter(): void {
  let pressed: HTMLButtonElement | null = null;
  addEventListener(
    'click',
    ({ target }) => {
      pressed = target instanceof Element ? target.closest('button') : null;
    },
    true,
  );
  addEventListener(
    'submit',
    (event) => {
      if (!event.submitter && pressed?.form === event.target)
        Object.defineProperty(event, 'submitter', { value: pressed });
    },
    true,
  );
}
