const DAYS_KEY = 'varanda-days-played';
const OFFERED_KEY = 'varanda-install-offered';
const DAYS_BEFORE_OFFER = 3;

const daysPlayed = (): string[] => localStorage.getItem(DAYS_KEY)?.split(',') ?? [];

function noteToday({ target }: Event): void {
  if (!(target instanceof Element && target.closest('.play main'))) return;
  try {
    const [days, today] = [daysPlayed(), new Date().toDateString()];
    if (days.length < DAYS_BEFORE_OFFER && !days.includes(today))
      localStorage.setItem(DAYS_KEY, [...days, today].join());
  } catch {}
}

/** Notes the first few days on which a game is touched, until the function that it gives is called. */
export function countDaysPlayed(): () => void {
  const TOUCHES = ['click', 'submit'];
  for (const type of TOUCHES) addEventListener(type, noteToday, true);
  return () => {
    for (const type of TOUCHES) removeEventListener(type, noteToday, true);
  };
}

/** True once on a phone, after a few days of play. Without storage it is never true, lest it always be. */
export function claimInstallOffer(): boolean {
  try {
    if (daysPlayed().length < DAYS_BEFORE_OFFER || localStorage.getItem(OFFERED_KEY)) return false;
    localStorage.setItem(OFFERED_KEY, '1');
    return true;
  } catch {
    return false;
  }
}
