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

/** Records the first few days on which a game is touched. It returns a function that stops the recording. */
export function countDaysPlayed(): () => void {
  const TOUCHES = ['click', 'submit'];
  for (const type of TOUCHES) addEventListener(type, noteToday, true);
  return () => {
    for (const type of TOUCHES) removeEventListener(type, noteToday, true);
  };
}

/**
 * True in one tab of each device, after a few days of play, until the offer is answered. It therefore outlasts a trip
 * to see the key. Without storage it is always false, since the offer could not be remembered.
 */
export function claimInstallOffer(): boolean {
  try {
    if (sessionStorage.getItem(OFFERED_KEY)) return true;
    if (daysPlayed().length < DAYS_BEFORE_OFFER || localStorage.getItem(OFFERED_KEY)) return false;
    for (const storage of [localStorage, sessionStorage]) storage.setItem(OFFERED_KEY, '1');
    return true;
  } catch {
    return false;
  }
}

export const endInstallOffer = (): void => sessionStorage.removeItem(OFFERED_KEY);
