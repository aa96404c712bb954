/**
 * A page translator swaps text nodes for its own, and React goes on using the old ones: a change to one never shows,
 * and removing one throws. So a node goes back in the page when React touches it, and is then translated again.
 */
export function surviveTranslation(): void {
  const standIns = new WeakMap<Node, ChildNode>();

  function putBack(text: Node): void {
    if (!text.parentNode) standIns.get(text)?.replaceWith(text);
  }

  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling } of records) {
      if (type === 'characterData') putBack(target);
      const [text] = removedNodes;
      // The translator's element either replaced the text in one step, or was inserted just before it.
      const standIn = addedNodes[0] ?? previousSibling;
      if (text instanceof Text && standIn instanceof Element && standIn.tagName === 'FONT') {
        standIns.set(text, standIn);
        observer.observe(text, { characterData: true });
      }
    }
  });
  observer.observe(document, { childList: true, subtree: true });

  // If a removed text node cannot be put back, these skip it. A stray word may stay on the page, but React does not
  // throw.
  const { insertBefore, removeChild } = Node.prototype;
  const isLost = (node: Node | null): boolean => {
    if (node) putBack(node);
    return node instanceof Text && !node.parentNode;
  };
  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    if (!isLost(child)) removeChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(child: Child, next: Node | null): Child {
    insertBefore.call(this, child, isLost(next) ? null : next);
    return child;
  };
}
