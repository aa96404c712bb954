/** The path of the invitation on a turma's page that shows it. */
export function invitationIn(html: string): string {
  const [, first, second] = /digite na página inicial o código.*?>(\w{5})-(\w{5})</s.exec(html) ?? [];
  if (!first) throw new Error('The page shows no invitation.');
  return `/turma/${first}${second}`;
}
