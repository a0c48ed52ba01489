// Plays a sitting through the page: passively, or as well as the command line advises.
import { execFileSync } from "node:child_process";
import { act, button, cardNames, hand, status } from "./arcade.js";

const RANKS = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace"];
const rankOf = (name) => RANKS.indexOf(name.split(" ")[0]) + 2;
const code = (name) => "23456789TJQKA"[rankOf(name) - 2] + name.split(" ")[2][0];
const arcade = (...words) => JSON.parse(execFileSync("target/debug/arcade", [...words, "--json"]).toString());

export const lit = (page) => page.locator(".controls .moves").getByRole("button", { disabled: false });
export const card = (page) => page.getByRole("region", { name: "How you played" });

/** Takes each turn by `decide`, which is given the moves on offer, for so many deals or to the card. */
export async function sit(page, decide, deals = Infinity) {
  for (let dealt = 0; ; ) {
    await page.locator(".resting").waitFor({ state: "detached" });
    await lit(page).first().waitFor();
    const moves = await lit(page).evaluateAll((all) => all.map((move) => move.firstChild.textContent));
    if (moves[0] === "See how you played") {
      await act(lit(page).first());
      return card(page).waitFor({ timeout: 120_000 });
    }
    if (moves.includes("Deal") && dealt++ === deals) return undefined;
    const move = await decide(page, moves);
    await act(lit(page).nth(moves.indexOf(move)));
  }
}

export const passively = (_, moves) => moves.find((move) => /^(Deal|Stand|No insurance|Check|Call|Draw)/.test(move));

/** For a table with these settings. It takes no notice of the cards that are gone. */
export const blackjackBy = (settings) => async (page, moves) => {
  if (moves.includes("Deal") || moves.includes("No insurance")) return passively(page, moves);
  const number = (await status(page).textContent()).match(/^Hand (\d) has/)?.[1];
  const own = await cardNames(number ? page.getByRole("group", { name: new RegExp(`hand ${number}$`, "i") }).first() : hand(page));
  const [up] = await cardNames(hand(page, "Dealer's hand"));
  const { ev } = arcade("odds", "--table", "casino", ...settings.flatMap((set) => ["--set", set]), "--hand", own.map(code).join(), "--up", code(up));
  return moves.filter((move) => move.toLowerCase() in ev).sort((one, other) => ev[other.toLowerCase()] - ev[one.toLowerCase()])[0];
};

const tappable = (page) => page.getByRole("button", { name: / of (spades|hearts|diamonds|clubs)/ });
const namesOf = (cards) => cards.evaluateAll((all) => all.map((one) => one.ariaLabel));

export const videoBy = (pays) => async (page, moves) => {
  if (moves.includes("Deal")) return "Deal";
  const names = await namesOf(tappable(page));
  const { best } = arcade("video", "--pays", pays, "--hand", names.map(code).join());
  for (const name of names) if (JSON.stringify(best).includes(code(name))) await button(page, name).click();
  return "Draw";
};

/** Runs in the page. The status line tells each move in turn, and this keeps them. */
function listen() {
  const line = document.querySelector("[role=status]");
  globalThis.heard = [];
  globalThis.listener?.disconnect();
  globalThis.listener = new MutationObserver(() => {
    const [move] = line.textContent.split(".");
    if (globalThis.heard.at(-1) !== move) globalThis.heard.push(move);
  });
  globalThis.listener.observe(line, { childList: true, characterData: true, subtree: true });
}

/** The hand so far, as `arcade advise` reads it. `draw` is the player's own. */
function lineOf(heard, draw) {
  const line = [];
  for (const [, who, verb, number] of heard.matchAll(/(You|Biscuit|Rusty|Sage) (check|bet|raise|call|draw|stand)s?\b(?: \$?(\d+))?/g)) {
    const afterCheck = line.at(-1) === "bet:0";
    const words = {
      check: afterCheck ? "call" : "bet:0",
      bet: `${afterCheck ? "raise" : "bet"}:${number}`,
      raise: `raise:${number}`,
      call: "call",
      draw: `draw:${who === "You" ? draw : number}`,
      stand: "draw:0",
    };
    line.push(words[verb]);
  }
  return line.join();
}

/** Makes the sound play, at whatever size of bet is on offer. */
export const pokerAgainst = (dealer) => {
  let dealt;
  return async (page, moves) => {
    if (moves.includes("Deal")) {
      dealt = undefined;
      await page.evaluate(listen);
      return "Deal";
    }
    const names = await hand(page).locator("[aria-label*=' of ']").evaluateAll((all) => [...new Set(all.map((one) => one.ariaLabel))]);
    const held = names.map(code);
    dealt ??= held;
    const draw = [dealt.filter((one) => !held.includes(one)), held.filter((one) => !dealt.includes(one))].map((cards) => cards.join(""));
    const heard = (await page.evaluate("heard")).join(". ");
    const [line, opener] = [lineOf(heard, draw.join("=")), heard.match(/(\w+) (checks?|bets?)\b/)?.[1] ?? "You"];
    const { sound } = arcade("advise", "--dealer", dealer, "--hand", dealt.join(), "--seat", opener === "You" ? "first" : "second", ...(line ? ["--line", line] : []));
    if (!sound.startsWith("draw")) {
      const wish = sound === "fold" ? /^Fold/ : /^(bet|raise):[1-9]/.test(sound) ? /^(Bet|Raise)/ : /^(Check|Call)/;
      return moves.find((move) => wish.test(move)) ?? passively(page, moves);
    }
    for (const name of names) if (sound.includes(code(name))) await button(page, name).click();
    return moves[0];
  };
};

/** Keeps the Hi-Lo count of two decks, and bets by it. */
export const counting = (decide) => {
  let [running, seen] = [0, 0];
  return async (page, moves) => {
    if (!moves.includes("Deal")) return decide(page, moves);
    const ranks = (await namesOf(page.locator(".felt").getByRole("img", { name: / of / }))).map(rankOf);
    [running, seen] = [ranks.reduce((sum, rank) => sum + (rank < 7) - (rank > 9), running), seen + ranks.length];
    if (await page.getByText("Shuffle next hand").count()) [running, seen] = [0, 0];
    await page.locator(".amount input").fill((52 * running) / (104 - seen) >= 2 ? "200" : "25");
    return "Deal";
  };
};

/** At the poker table: raises with three of a kind, calls with a big pair, and keeps what is matched. */
export async function tightly(page, moves) {
  const find = (...wishes) => wishes.map((wish) => moves.find((move) => wish.test(move))).find(Boolean);
  if (find(/^(Deal|Skip|Next)/)) return find(/^(Deal|Skip|Next)/);
  const names = [...new Set(await namesOf(page.locator(".oval [aria-label*=' of ']")))];
  const ranks = names.map(rankOf).sort((one, other) => other - one);
  const matched = ranks.filter((rank) => ranks.indexOf(rank) !== ranks.lastIndexOf(rank));
  const isPat = await page.locator(".oval").getByText(/straight|flush/i).count();
  if (find(/^Draw/)) {
    const kept = isPat ? ranks : matched.length ? matched : ranks.slice(0, 2);
    for (const name of names) if (!kept.includes(rankOf(name))) await button(page, name).click();
    return find(/^Draw/);
  }
  if (isPat || matched.length % 2) return find(/^(Bet|Raise)/, /^(Call|Check)/);
  return matched.length > 2 || matched[0] > 10 ? find(/^(Call|Check)/) : find(/^Check/, /^Fold/);
}
