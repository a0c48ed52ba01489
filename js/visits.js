// The browser's history. A visit is one entry in it, and remembers what the page was in the middle
// of. An open dialog is a further entry, so that Back closes it.

const VISITS_KEPT = 20;

/** @type {Map<number, Map<string, Uint8Array>>} */
const memories = new Map();
let visit = { id: 0, cameFromArcade: false };
/** The name of the open dialog. @type {string | undefined} */
let dialog;
/** Whether we have asked to step back out of a dialog's entry, which takes a moment. */
let leaving = false;
/** An address for the entry under the dialog's. @type {string | undefined} */
let linkToRestore;
let shownLink = "";

/** @param {boolean} afresh Whether to forget what an earlier stay at this entry left. */
export function beginVisit(afresh) {
  const known = history.state?.id && !afresh;
  visit = known
    ? { id: history.state.id, cameFromArcade: history.state.cameFromArcade }
    : { id: Math.random(), cameFromArcade: visit.id !== 0 };
  [dialog, linkToRestore, leaving, shownLink] = [undefined, undefined, false, location.hash];
  history.replaceState(visit, "");
  const memory = memories.get(visit.id) ?? new Map();
  memories.delete(visit.id);
  memories.set(visit.id, memory);
  for (const id of [...memories.keys()].slice(0, -VISITS_KEPT)) memories.delete(id);
}

/** @param {() => void} onArrival Called when the history has moved to another visit. */
export function followHistory(onArrival) {
  addEventListener("popstate", ({ state }) => {
    if (state?.id !== visit.id) return onArrival();
    if (linkToRestore) history.replaceState(state, "", linkToRestore);
    linkToRestore = undefined;
    if (!leaving) dialog = state.dialog;
    else if (dialog) history.pushState({ ...visit, dialog }, "");
    leaving = false;
    return dispatchEvent(new Event("dialogchange"));
  });
  addEventListener("hashchange", () => location.hash !== shownLink && onArrival());
}

export const visits = {
  /** @param {string} name */
  recall: (name) => memories.get(visit.id)?.get(name),
  /** @param {string} name @param {Uint8Array} bytes A view of wasm memory, so it is copied. */
  remember: (name, bytes) => memories.get(visit.id)?.set(name, bytes.slice()),
  openDialog: () => dialog,
  /** @param {string} [name] */
  showDialog(name) {
    if (name === dialog) return;
    if (!leaving && name) history[dialog ? "replaceState" : "pushState"]({ ...visit, dialog: name }, "");
    if (!leaving && !name) history.back();
    leaving ||= !name;
    dialog = name;
    dispatchEvent(new Event("dialogchange"));
  },
  /** @param {string} link */
  replaceLink(link) {
    history.replaceState(history.state, "", link);
    shownLink = location.hash;
    if (dialog || leaving) linkToRestore = link;
  },
  goBack: () => (visit.cameFromArcade ? history.back() : location.replace("#/")),
};
