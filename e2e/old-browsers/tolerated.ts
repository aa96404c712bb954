// What the built files use although an oldest browser lacks it, under the reason why it does no harm.

export const TOLERATED_IN_SCRIPT: Record<string, string[]> = {
  'Next supplies it': ['.at()', 'Object.hasOwn', 'URL.canParse'],
  'used only where it is found': ['.share()', 'reportError', 'Uint8Array.fromHex', '.fromHex()'],
  'in React, but never reached': ['.startViewTransition()', '.requestSubmit()'],
  "our own or a library's method of the same name": ['.s()', '.sync()', '.handle()'],
};

export const TOLERATED_IN_STYLES: Record<string, string[]> = {
  'the browser shows a focus ring of its own': [
    ':focus-visible',
    '.cloth :focus-visible',
    '.game-pair>:focus-visible',
    'button.cell:focus-visible',
    '.word:focus-visible',
  ],
  'for a device or a setting that such a browser does not have': [
    'cursor: pointer',
    '-webkit-tap-highlight-color',
    'forced-color-adjust',
    '@media (forced-colors)',
    'color-scheme: only light',
  ],
  'a finishing touch': [
    'accent-color',
    'scrollbar-width',
    'font-variant-emoji',
    '@media (scripting)',
    '@page',
    'size',
    'html:has(.docked)',
    '.cloth:has(.your-turn)',
    '.ranking tr:has([aria-current])',
    '.edit-words li:has(.check :not(:checked)) b',
    '.trinta:has(.showdown)',
    '.page-tabs:has(a:nth-child(5)) a',
    '.own-hand:has(.drawn) .tag',
    '.missed-words ::-webkit-meter-bar',
    '.missed-words ::-webkit-meter-optimum-value',
  ],
  'the page is a little longer or, while a card is dealt, wider': [
    'contain',
    'main:has(.in-review)>:not(.in-review,nav)',
    'overflow-x: clip',
    'flex: 1 1 min-content',
    '.blackjack:has(.auto)',
    'main:has(>.blackjack)',
    '.crowded:not(.few):has(.remark,.wordy .lead) .mini',
  ],
  'all have it in a grid': ['place-self: center end', 'place-self: end center', 'align-self: start'],
  "the body's break-word is inherited": ['overflow-wrap: anywhere'],
  "the felt's corner notes stay in their corners": ['container-type', '@container'],
  'all rows show, and the action ignores those past the count': [
    '.seat-fields:has([name=jogadores] [value="2"]:checked) li:nth-child(n+3)',
  ],
};
