// A hand of each game in Firefox and WebKit, through their own WebDriver servers.
import { spawn } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";

const ENGINES = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit:
    process.platform === "darwin"
      ? { command: (port) => ["safaridriver", "--port", port], capabilities: {} }
      : { command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", `--port=${port}`], capabilities: {} },
};

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return String(port);
}

async function withSession({ command, capabilities }, use) {
  const port = await freePort();
  const [program, ...flags] = command(port);
  const driver = spawn(program, flags, { stdio: "ignore", detached: true });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    const alwaysMatch = { ...capabilities, timeouts: { implicit: 20_000 } };
    const { sessionId } = await call("/session", { capabilities: { alwaysMatch } });
    await use((path, body) => call(`/session/${sessionId}${path}`, body)).finally(() =>
      call(`/session/${sessionId}`, undefined, "DELETE"),
    );
  } finally {
    process.kill(-driver.pid);
  }
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays a hand of each game, with the coach`, ({ baseURL }) =>
    withSession(engine, async (session) => {
      const find = async (value) => Object.values(await session("/element", { using: "xpath", value }))[0];
      const click = async (path) => {
        // Any sooner, it could be taken for the second half of a double tap.
        await new Promise((later) => setTimeout(later, 350));
        await expect(async () => session(`/element/${await find(path)}/click`, {})).toPass({ timeout: 30_000 });
      };
      const press = (label) => click(`//button[@aria-disabled='false' and starts-with(., '${label}')]`);
      const text = (selector) =>
        session("/execute/sync", { script: `return document.querySelector("${selector}")?.textContent`, args: [] });
      const shows = (selector, words) => expect.poll(() => text(selector), { timeout: 20_000 }).toContain(words);
      const keepPicture = async (game) =>
        writeFile(test.info().outputPath(`${game}.png`), await session("/screenshot"), "base64");

      await session("/url", { url: `${baseURL}#/blackjack?cards=Th,Qs,6d,7c,4h` });
      await click("//button[@aria-label='Coach']");
      await press("Deal");
      await shows(".advice", "Hit. Hit hard 13 to 16");
      await press("Hit");
      await press("Pass");
      await shows("[role=status]", "Player wins, 20 to 17");
      await shows("[aria-label=Balance]", "$510");
      await keepPicture("blackjack");

      await session("/url", { url: `${baseURL}#/draw?cards=Ks,Kh,Kd,Kc,As,Qh,7d,7c,2s,3h,Ad,4c,5c,9d&seed=1` });
      for (const label of ["Deal", "Check", "Call"]) await press(label);
      await click("//button[@aria-pressed and @aria-label='Two of spades']");
      for (const label of ["Draw 1", "Bet"]) await press(label);
      await shows("[role=status]", "You win the $60 pot");
      await keepPicture("draw");

      await session("/url", { url: `${baseURL}#/video?cards=9s,9h,4d,Kc,2s,9d,Ah,As` });
      await press("Deal");
      for (const card of ["Nine of spades", "Nine of hearts"]) await click(`//button[@aria-pressed and @aria-label='${card}']`);
      await press("Draw");
      await shows("[role=status]", "Full house pays $45");
      await keepPicture("video");
    }));
}
