/** Next adds this element in an effect, so the page's own listeners are there by then too. */
export const HYDRATION_MARK = 'next-route-announcer';
