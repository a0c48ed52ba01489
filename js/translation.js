// A browser's page translation swaps each text node for a <font> element, while Leptos goes on
// writing to the node. So a swapped node is put back when it changes, and is then translated afresh.

/** @type {WeakMap<Node, Element>} */
const standIns = new WeakMap();

const restorer = new MutationObserver((changes) => {
  for (const { target } of changes) {
    if (!target.isConnected) standIns.get(target)?.replaceWith(target);
  }
});

/** @param {MutationRecord} change */
function noteSwap({ removedNodes: [text], addedNodes, previousSibling, nextSibling }) {
  if (!(text instanceof Text)) return;
  const font = [...addedNodes, previousSibling, nextSibling].find((node) => node?.nodeName === "FONT");
  if (!(font instanceof Element)) return;
  standIns.set(text, font);
  restorer.observe(text, { characterData: true });
}

export function survivePageTranslation() {
  new MutationObserver((changes) => changes.forEach(noteSwap)).observe(document.body, { childList: true, subtree: true });
}
