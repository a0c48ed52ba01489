// One gesture, one move. After a tap, an unseen shield lies under the finger for a moment, so the
// second half of a double tap reaches nothing, whatever has appeared there. Controls that are meant
// to be tapped in quick succession, such as chips, opt out with `data-repeats`.

const DOUBLE_TAP_MS = 500;
/** Longer, when the tap would now mean something else. */
const SURPRISE_MS = 750;
/** How far the second tap may stray from the first, in pixels. */
const REACH = 26;

const shield = Object.assign(document.createElement("div"), { className: "shield" });
/** @type {{control: Element, x: number, y: number, byPointer: boolean} | undefined} */
let lastTap;
let shieldTimer = 0;

function lowerShield() {
  clearTimeout(shieldTimer);
  lastTap = undefined;
  shield.remove();
}

/** Everything outside a modal dialog is inert, so the shield follows dialogs as they come and go. */
function keepShieldOnTop() {
  if (!lastTap?.byPointer) return;
  const home = document.querySelector("dialog[open]") ?? document.body;
  if (shield.parentNode !== home) home.append(shield);
  requestAnimationFrame(keepShieldOnTop);
}

/** @param {MouseEvent} event */
function isSecondTap({ detail, target, clientX, clientY }) {
  if (!lastTap) return false;
  if (!detail) return !lastTap.byPointer && lastTap.control === target;
  return lastTap.byPointer && Math.max(Math.abs(clientX - lastTap.x), Math.abs(clientY - lastTap.y)) < REACH;
}

/** @param {MouseEvent} event */
function guard(event) {
  if (event.target === shield || isSecondTap(event)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const target = /** @type {Element} */ (event.target);
  const control = target.matches("dialog") ? target : target.closest("button, a, summary, [role=switch]");
  if (!control?.isConnected || control.matches("[data-repeats], [aria-disabled=true]")) return undefined;
  lowerShield();
  const { clientX: x, clientY: y } = event;
  const meaning = control.textContent;
  lastTap = { control, x, y, byPointer: event.detail > 0 };
  shield.style.translate = `${x - REACH}px ${y - REACH}px`;
  shield.style.width = shield.style.height = `${2 * REACH}px`;
  keepShieldOnTop();
  shieldTimer = window.setTimeout(() => {
    const isUnchanged = control.textContent === meaning && document.elementsFromPoint(x, y).includes(control);
    shieldTimer = window.setTimeout(lowerShield, isUnchanged ? 0 : SURPRISE_MS - DOUBLE_TAP_MS);
  }, DOUBLE_TAP_MS);
  return undefined;
}

export function guardGestures() {
  addEventListener("click", guard, true);
  // The focus stays where the first tap put it.
  shield.onmousedown = (event) => event.preventDefault();
  // A fresh key press is deliberate. A held Enter would click the focused button again and again.
  addEventListener("keydown", (event) => {
    if (!event.repeat) lowerShield();
    else if (event.key === "Enter") event.preventDefault();
  }, true);
}
