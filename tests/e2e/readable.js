// Finds what cannot be read: text that overlaps, is clipped, leaves the screen or is tiny, and tiny cards.
import { expect, settled } from "./arcade.js";

/** Runs in the page. */
function findFaults(whole) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const ancestors = (element) => (element && element !== document.body ? [element, ...ancestors(element.parentElement)] : []);
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !ancestors(element).some((box) => getComputedStyle(box).clipPath === "inset(50%)");
  const sticksOut = (line, box, sides) => sides.some((side) => (line[side] - box[side]) * (/left|top/.test(side) ? -1 : 1) > 1);
  const [across, down] = [["left", "right"], ["top", "bottom"]];
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const faults = [];
  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    const words = data.trim();
    if (!words || !isSeen(element) || element.closest("option, svg")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 11.99) faults.push(`${size} px: ${words}`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, height } of range.getClientRects()) {
      // The letters themselves, without the font's room above and below them.
      const line = { left, right, top: top + (height - size * 0.7) / 2, bottom: top + (height + size * 0.7) / 2, words };
      let [scrollsAcross, scrollsDown] = [false, !whole];
      for (const box of ancestors(element)) {
        const { overflowX, overflowY } = getComputedStyle(box);
        scrollsAcross ||= box.matches(".scroller");
        scrollsDown ||= overflowY === "auto";
        const holds = box.matches("button, a.button, .felt, .coach-box, .bust-box");
        const sides = [...((holds || overflowX !== "visible") && !scrollsAcross ? across : []), ...((holds || overflowY !== "visible") && !scrollsDown ? down : [])];
        if (!element.matches(".plaque") && sticksOut(line, box.getBoundingClientRect(), sides)) faults.push(`clipped: ${words}`);
      }
      if (sticksOut(line, screen, [...(scrollsAcross ? [] : across), ...(scrollsDown ? [] : down)])) faults.push(`off the screen: ${words}`);
      lines.push({ ...line, layer: element.closest(".dialog-body, .interlude, .edge, thead") });
    }
  }
  for (const input of [...scope.querySelectorAll(".amount input")].filter(isSeen)) {
    if (input.scrollWidth > input.clientWidth) faults.push(`clipped: ${input.value}`);
  }
  for (const tile of scope.querySelectorAll(".tile")) {
    const words = tile.querySelector("h3").getBoundingClientRect();
    const isInTheWay = ({ right, bottom }) => right > words.left && bottom > words.top;
    if ([...tile.querySelectorAll(".card")].some((card) => isInTheWay(card.getBoundingClientRect()))) faults.push(`covered: ${tile.textContent}`);
  }
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const cards = [...scope.querySelectorAll(".place .card")].filter(isSeen).map((card) => ({ card, box: card.getBoundingClientRect() }));
  lines.forEach((line, place) => {
    const other = lines.slice(place + 1).find((other) => other.layer === line.layer && overlap(line, other));
    if (other) faults.push(`overlap: ${line.words} / ${other.words}`);
  });
  for (const { card, box } of cards) {
    // A small hand shows only the corners of its cards.
    const width = (box.width * parseFloat(getComputedStyle(card).backgroundSize)) / 100;
    if (width < 35.9) faults.push(`${width} px wide: ${card.ariaLabel}`);
    if (sticksOut(box, card.closest(".felt").getBoundingClientRect(), [...across, ...down])) faults.push(`off the felt: ${card.ariaLabel}`);
  }
  return [...new Set(faults)];
}

/** With `whole`, nothing may need scrolling to. */
export async function expectReadable(page, label, { whole = true } = {}) {
  await settled(page);
  expect.soft(await page.evaluate(findFaults, whole), label).toEqual([]);
}
