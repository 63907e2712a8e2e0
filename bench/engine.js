// Measures Expert beside another engine. Run it with scripts/bench solve, match or browser.
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";
import buildSites, { built, repo, siteGen } from "../tests/support/build-sites.js";
import { Engine, play } from "./engines.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rival: { type: "string", default: "hard" },
    size: { type: "string", default: "5x5" },
    games: { type: "string", default: "100" },
    ms: { type: "string", default: "200" },
    jobs: { type: "string", default: "2" },
  },
});

/** @param {string} level */
const ours = (level) => `'${siteGen}' analyse --json --level ${level} --time-ms {ms} --seed {seed}`;
const rival = /^(easy|medium|hard|expert)$/.test(options.rival)
  ? ours(options.rival)
  : options.rival;
const UNLIMITED_MS = 600_000;
const WARM_UP = "1x1";
const deep = readFileSync(join(repo, "game/tests/fixtures/deep.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((row) => row.split("\t"));

/**
 * The time to solve a position in a new process, so with an empty table, but not counting its
 * start.
 * @param {string} command
 * @param {string} position
 * @param {number} core
 */
async function solveOnce(command, position, core) {
  const engine = new Engine(command, { ms: UNLIMITED_MS, seed: 0, core });
  await engine.ask(WARM_UP);
  return engine.ask(position).finally(() => engine.stop());
}

/**
 * @param {string} name
 * @param {(position: string) => Promise<{ value: number | null, ms: number }[]>} solveBoth Expert's answer, then the other's.
 */
async function compareOnDeep(name, solveBoth) {
  const logs = [0, 0];
  for (const [position, value] of deep) {
    const answers = await solveBoth(position);
    if (answers.some((answer) => answer.value !== Number(value)))
      throw new Error(`${position}: wrong value in ${JSON.stringify(answers)}`);
    answers.forEach(({ ms }, index) => (logs[index] += Math.log(ms)));
    console.log(
      position.slice(0, 3),
      ...answers.map(({ ms }) => `${ms.toFixed(0)} ms`.padStart(9)),
    );
  }
  const [expert, other] = logs.map((sum) => Math.exp(sum / deep.length));
  console.log(
    `Geometric means: Expert ${expert.toFixed(0)} ms, ${name} ${other.toFixed(0)} ms, ratio ${(other / expert).toFixed(2)}`,
  );
}

function solve() {
  return compareOnDeep("rival", (position) =>
    Promise.all([ours("expert"), rival].map((command, core) => solveOnce(command, position, core))),
  );
}

async function browser() {
  const { launchOptions } = await import("../tests/support/browser.js");
  const { startHost } = await import("../tests/support/static-host.js");
  buildSites();
  const host = await startHost();
  const chromium = await createRequire(join(repo, "tests/"))("@playwright/test").chromium.launch(
    launchOptions,
  );
  const page = await chromium.newPage();
  await page.goto(`${host.origin}/dots/`);
  const assets = readdirSync(join(built, "dots/assets")).map((name) => `assets/${name}`);
  const [script, bindings, wasm] = [/worker/, /engine.*js/, /engine.*wasm/].map((pattern) =>
    assets.find((name) => pattern.test(name)),
  );
  /** @param {{ script: string, bindings: string, wasm: string, positions: string[], ms: number }} task */
  const inNewWorker = async ({ script, bindings, wasm, positions, ms }) => {
    // Kept, as the page keeps it, along with the code that the browser has optimised.
    globalThis.compiled ??= await WebAssembly.compileStreaming(fetch(wasm));
    const worker = new Worker(script, { type: "module" });
    const reply = () => new Promise((resolve) => (worker.onmessage = resolve));
    await reply();
    worker.postMessage({ bindings: new URL(bindings, location).href, module: globalThis.compiled });
    await reply();
    let answer;
    for (const position of positions) {
      const started = performance.now();
      worker.postMessage({ request: `play ${ms} 0 ${position}` });
      const { data } = await reply();
      answer = { value: Number(data.split(" ")[2]), ms: performance.now() - started };
    }
    worker.terminate();
    return answer;
  };
  await compareOnDeep("Chromium", async (position) => [
    await solveOnce(ours("expert"), position, 0),
    await page.evaluate(inNewWorker, {
      script,
      bindings,
      wasm,
      positions: [WARM_UP, position],
      ms: UNLIMITED_MS,
    }),
  ]);
  await chromium.close();
  host.stop();
}

async function match() {
  const games = Number(options.games);
  const ms = Number(options.ms);
  const tally = { won: 0, drawn: 0, lost: 0 };
  let next = 0;
  // Only one side of a game thinks at a time, so each game has one core.
  const playOnCore = async (/** @type {number} */ core) => {
    for (let seed = next++; seed < games; seed = next++) {
      const engines = [ours("expert"), rival].map(
        (command, side) => new Engine(command, { ms, seed: 2 * seed + side, core }),
      );
      const { margin, position } = await play(
        options.size,
        seed % 2 ? engines.toReversed() : engines,
      );
      const lead = seed % 2 ? -margin : margin;
      tally[lead > 0 ? "won" : lead < 0 ? "lost" : "drawn"]++;
      if (lead < 0) console.log(`Lost as ${seed % 2 ? "second" : "first"}: ${position}`);
      engines.forEach((engine) => engine.stop());
    }
  };
  await Promise.all(Array.from({ length: Number(options.jobs) }, (_, core) => playOnCore(core)));
  const share = (100 * (tally.won + tally.drawn / 2)) / games;
  console.log(
    `${options.size}, ${ms} ms a line: Expert won ${tally.won}, drew ${tally.drawn}, lost ${tally.lost}: ${share.toFixed(1)}% of the points`,
  );
}

await { solve, browser, match }[positionals[0]]();
