// Tabs take turns to change the saves. One tab's write reaches another a little late, so a turn is
// kept for a moment after it was last used.

const TURN_MS = 400;
/** A tab that is frozen in its turn does not hold up the others for longer than this. */
const PATIENCE_MS = 2000;

/** Set while it is this tab's turn. @type {(() => void) | undefined} */
let endTurn;
let turnTimer = 0;
/** @type {(() => void)[]} */
const tasks = [];

function runTasks() {
  clearTimeout(turnTimer);
  turnTimer = window.setTimeout(() => {
    endTurn?.();
    endTurn = undefined;
  }, TURN_MS);
  for (const task of tasks.splice(0)) task();
}

/** @param {() => void} task Run at once if it is this tab's turn, and otherwise as soon as it is. */
export function takeTurn(task) {
  tasks.push(task);
  // Pages served over plain HTTP have no locks.
  if (endTurn || !navigator.locks) return runTasks();
  if (tasks.length > 1) return undefined;
  const hold = () =>
    new Promise((release) => {
      endTurn = () => release(undefined);
      runTasks();
    });
  navigator.locks.request("card-arcade", { signal: AbortSignal.timeout(PATIENCE_MS) }, hold).catch(runTasks);
  return undefined;
}

/** Asks as the finger comes down, so that the tap itself need not wait. */
export const anticipateTurns = () => addEventListener("pointerdown", () => takeTurn(() => {}), true);
