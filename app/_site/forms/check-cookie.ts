/** Script cannot see whether the browser kept a new cookie, so it asks the server. */
export function checkCookie(): void {
  fetch('/api/cookie')
    .then(async (reply) => (await reply.text()) === 'false' && location.assign('?falha=cookies'))
    .catch(() => {});
}
