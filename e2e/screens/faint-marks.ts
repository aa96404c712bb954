/**
 * The words, suits and QR codes that are hard to see in `png`, a picture of the whole viewport in base 64. It runs in
 * the browser, so it can use nothing from outside itself.
 */
export async function faintMarks(png: string): Promise<string[]> {
  /** WCAG's figure for large text and graphics: a thin stroke never reaches its full colour in pixels. */
  const LEAST_CONTRAST = 3;
  const picture = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
  );
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d', {
    willReadFrequently: true,
  });
  if (!canvas) throw new Error('No canvas');
  canvas.drawImage(picture, 0, 0);

  const lightsIn = ({ x, y, width, height }: DOMRect): number[] => {
    const { data } = canvas.getImageData(x, y, width, height);
    const linear = (at: number): number => ((data[at] ?? 0) / 255) ** 2.2;
    return Array.from(
      { length: data.length / 4 },
      (_, pixel) =>
        0.2126 * linear(4 * pixel) + 0.7152 * linear(4 * pixel + 1) + 0.0722 * linear(4 * pixel + 2),
    );
  };
  const faint = new Set<string>();
  function check(name: string, rect: DOMRect): void {
    if (rect.width < 4 || rect.height < 4 || rect.bottom > innerHeight || rect.right > innerWidth) return;
    const lights = lightsIn(rect).sort((a, b) => a - b);
    if (((lights.at(-1) ?? 0) + 0.05) / ((lights[0] ?? 0) + 0.05) < LEAST_CONTRAST) faint.add(name);
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement;
    if (!/[\p{L}\d]/u.test(text.nodeValue ?? '') || !parent?.checkVisibility() || parent.closest('.unseen'))
      continue;
    range.selectNodeContents(text);
    for (const rect of range.getClientRects()) check(`"${text.nodeValue}"`, rect);
  }
  for (const card of document.querySelectorAll('.card:not(.back)')) {
    // The small suit, under the rank, is the one that no other card covers.
    const { x, y } = card.getBoundingClientRect();
    const { paddingLeft, lineHeight } = getComputedStyle(card);
    const { width, height } = getComputedStyle(card, '::before');
    const [dx = 0, dy = 0, ...size] = [paddingLeft, lineHeight, width, height].map(Number.parseFloat);
    check(`the suit of ${card.textContent}`, new DOMRect(x + dx, y + dy, ...size));
  }
  for (const drawing of document.querySelectorAll('.icon, .boxes, .qr'))
    if (drawing.checkVisibility({ visibilityProperty: true }))
      check(`.${drawing.classList}`, drawing.getBoundingClientRect());
  for (const code of document.querySelectorAll('.qr')) {
    const { x, y } = code.getBoundingClientRect();
    if (lightsIn(new DOMRect(x + 8, y + 8, 4, 4)).some((light) => light < 0.5))
      faint.add('the paper of a QR code');
  }
  return [...faint];
}
