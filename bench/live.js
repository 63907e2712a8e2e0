// Times a live move beside a bare publish, and then plays many games at once. Both go through
// Mosquitto on this machine. Run it with scripts/bench live.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../tests/support/browser.js";
import { repo, siteGen } from "../tests/support/build-sites.js";
import { LivePlayer, liveSite } from "../tests/support/live.js";
import { startMosquitto } from "../tests/support/mosquitto.js";
import { startHost } from "../tests/support/static-host.js";

const [loadProgram, games = "500"] = process.argv.slice(2);
const { chromium } = createRequire(join(repo, "tests/"))("@playwright/test");

/**
 * Runs in the page. Opens a second connection, which does nothing but publish and receive.
 * @param {{ url: string, side: number }} options
 */
async function connectBare({ url, side }) {
  const text = (/** @type {string} */ value) => [
    0,
    value.length,
    ...new TextEncoder().encode(value),
  ];
  const topic = (/** @type {number} */ number) => text(`dots-and-boxes/bare/${number}`);
  const socket = new WebSocket(url, "mqtt");
  /** @type {(type: number, body: number[]) => void} */
  const send = (type, body) => socket.send(new Uint8Array([type, body.length, ...body]));
  const next = () => new Promise((resolve) => (socket.onopen = socket.onmessage = resolve));
  await next();
  send(0x10, [...text("MQTT"), 4, 2, 0, 0, ...text(`bare${side}`)]);
  await next();
  send(0x82, [0, 1, ...topic(side), 0]);
  await next();
  const now = () => performance.timeOrigin + performance.now();
  const lineNamed = (/** @type {string} */ name) => document.querySelector(`[data-line="${name}"]`);
  globalThis.bare = {
    expect: () => void (globalThis.arrival = next().then(now)),
    send: () => [now(), send(0x30, [...topic(1 - side), 1])][0],
  };
  globalThis.move = {
    expect: () => {
      globalThis.arrival = new Promise((resolve) => {
        const changes = { attributeFilter: ["data-position"] };
        new MutationObserver(resolve).observe(document.querySelector(".dab-archive"), changes);
      }).then(now);
    },
    send: (/** @type {string} */ name) =>
      [now(), lineNamed(name).dispatchEvent(new MouseEvent("click", { bubbles: true }))][0],
  };
}

/** @type {(kind: string, from: LivePlayer, to: LivePlayer, line: string) => Promise<number>} */
async function delay(kind, from, to, line) {
  await to.page.evaluate((kind) => globalThis[kind].expect(), kind);
  const sent = await from.page.evaluate(
    ([kind, line]) => globalThis[kind].send(line),
    [kind, line],
  );
  const arrived = await to.page.evaluate(() => globalThis.arrival);
  await to.page.waitForTimeout(150);
  return arrived - sent;
}

/** @type {(site: string, board: string, slowdown: number) => Promise<void>} */
async function timeGame(site, board, slowdown) {
  const players = [
    new LivePlayer(await browser.newPage()),
    new LivePlayer(await browser.newPage()),
  ];
  await players[0].page.goto(`${site}games/#invite=${board}`);
  await players[1].join(await players[0].invitation(), "Ben");
  for (const [side, { page }] of players.entries()) {
    await page.evaluate(connectBare, { url: broker.url, side });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  }
  /** @type {Record<string, number[]>} */
  const delays = { bare: [], move: [] };
  for (const line of await players[0].openLines()) {
    const [from, to] = (await players[0].isToMove()) ? players : players.toReversed();
    for (const kind in delays) delays[kind].push(await delay(kind, from, to, line));
  }
  const [bare, move] = Object.values(delays).map((all) => all.sort((a, b) => a - b));
  /** @type {(sorted: number[], share: number) => string} */
  const at = (sorted, share) => `${sorted[Math.floor(share * (sorted.length - 1))].toFixed(1)} ms`;
  console.log(
    `${board}, slowed ${slowdown}×: a bare publish takes ${at(bare, 0.5)} and a move ${at(move, 0.5)}.`,
    `At the 95th percentile, ${at(bare, 0.95)} and ${at(move, 0.95)}.`,
  );
  await Promise.all(players.map(({ page }) => page.close()));
}

const broker = await startMosquitto();
const root = mkdtempSync(join(tmpdir(), "live-"));
mkdirSync(join(root, "content"));
for (const [name, text] of Object.entries(liveSite(`[live]\nrelay = "${broker.url}"`))) {
  writeFileSync(join(root, name), text);
}
execFileSync(siteGen, ["build", "--root", root, "--out", join(root, "public/site")]);
const host = await startHost(join(root, "public"));
const browser = await chromium.launch(launchOptions);
try {
  for (const slowdown of [1, 4]) {
    for (const board of ["5x5", "10x10"]) await timeGame(`${host.origin}/site/`, board, slowdown);
  }
  await browser.close();
  const load = spawn(loadProgram, [broker.url, games], { stdio: "inherit" });
  [process.exitCode] = await once(load, "exit");
} finally {
  await browser.close();
  host.stop();
  await broker.remove();
  rmSync(root, { recursive: true });
}
