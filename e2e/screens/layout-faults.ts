/**
 * What is wrong with the page's layout: sideways scrolling, and words that leave their box, break in two or lie on
 * others. It runs in the browser, so it can use nothing from outside itself.
 */
export function layoutFaults(): string[] {
  /** Glyphs may stand a little outside their line. */
  const SLACK = 2;
  /** A longer word may have to break on any screen. */
  const LONGEST_WHOLE_WORD = 11;
  const root = document.documentElement;
  const faults = new Set<string>();
  if (root.scrollWidth > root.clientWidth)
    faults.add(`scrolls ${root.scrollWidth - root.clientWidth} px sideways`);

  const lineage = (element: Element | null): Element[] =>
    element ? [element, ...lineage(element.parentElement)] : [];
  const styleOf = (element: Element): CSSStyleDeclaration => getComputedStyle(element);
  const isShortened = (element: Element): boolean => {
    const { overflowX, textOverflow, webkitLineClamp } = styleOf(element);
    return overflowX === 'auto' || textOverflow === 'ellipsis' || webkitLineClamp !== 'none';
  };
  const isBox = (element: Element): boolean =>
    element.matches('body, th, td') ||
    (styleOf(element).display !== 'inline' && styleOf(element).backgroundColor !== 'rgba(0, 0, 0, 0)');
  const floats = (element: Element): boolean => /fixed|sticky/.test(styleOf(element).position);

  const placed: { word: string; rect: DOMRect; text: Node }[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement;
    // Cards overlap on purpose.
    if (!parent?.checkVisibility({ visibilityProperty: true }) || parent.closest('.unseen, .card, svg'))
      continue;
    const around = lineage(parent);
    if (around.some(isShortened)) continue;
    const box = (around.find(isBox) ?? root).getBoundingClientRect();
    const where = around.find(({ className }) => className)?.className;
    const isInFlow = !around.some(floats);
    for (const { 0: word, index } of (text.nodeValue ?? '').matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const rects = [...range.getClientRects()];
      const isAddress = /https?:/.test(text.nodeValue ?? '');
      if (rects.length > 1 && word.length <= LONGEST_WHOLE_WORD && !isAddress)
        faults.add(`"${word}" breaks in .${where}`);
      for (const rect of rects) {
        const [left, right] = [Math.max(0, box.left), Math.min(root.clientWidth, box.right)];
        const middle = rect.top + rect.height / 2;
        if (rect.left < left - SLACK || rect.right > right + SLACK || middle < box.top || middle > box.bottom)
          faults.add(`"${word}" leaves its box in .${where}`);
        if (!isInFlow) continue;
        const under = placed.find(
          (other) =>
            other.text !== text &&
            Math.min(rect.right, other.rect.right) - Math.max(rect.left, other.rect.left) > SLACK &&
            middle > other.rect.top &&
            middle < other.rect.bottom,
        );
        if (under) faults.add(`"${word}" lies on "${under.word}" in .${where}`);
        placed.push({ word, rect, text });
      }
    }
  }
  return [...faults];
}
