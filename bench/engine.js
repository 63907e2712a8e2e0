// Measures our levels beside one another or another engine. Run it with scripts/bench solve,
// match, ladder or browser.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import buildSites, { built, repo, siteGen } from "../tests/support/build-sites.js";
import { Engine, play } from "./engines.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rival: { type: "string", default: "expert" },
    positions: { type: "string", default: "game/engine/tests/fixtures/deep.tsv" },
    size: { type: "string", default: "5x5" },
    games: { type: "string", default: "100" },
    ms: { type: "string", default: "200" },
    jobs: { type: "string", default: "2" },
  },
});

/** @type {(level: string, program?: string) => string} */
const ours = (level, program = siteGen) =>
  `'${program}' analyse --json --level ${level} --time-ms {ms} --seed {seed}`;
const LEVELS = ["easy", "casual", "medium", "hard", "skilled", "advanced", "expert"];

/**
 * A rival is one of our levels, the path of another build of site-gen, or a whole command.
 * @param {string} rival
 */
function commandFor(rival) {
  if (LEVELS.includes(rival)) return ours(rival);
  return existsSync(rival) ? ours("expert", resolve(rival)) : rival;
}

const rival = commandFor(options.rival);
// So long that no engine turns from proving to sampling.
const UNLIMITED_MS = 36_000_000;
const WARM_UP = "1x1";
const deep = readFileSync(resolve(repo, options.positions), "utf8")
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
  /** @type {Map<string, number[][]>} By the board's size. */
  const times = new Map();
  for (const [position, value] of deep) {
    const answers = await solveBoth(position);
    if (answers.some((answer) => answer.value !== Number(value ?? answers[0].value ?? NaN)))
      throw new Error(`${position}: wrong value in ${JSON.stringify(answers)}`);
    for (const group of [position.slice(0, 3), "all"]) {
      times.set(group, [...(times.get(group) ?? []), answers.map(({ ms }) => ms)]);
    }
    console.log(
      position.slice(0, 3),
      ...answers.map(({ ms }) => `${ms.toFixed(0)} ms`.padStart(9)),
    );
  }
  for (const [group, pairs] of [...times].sort()) {
    const mean = (/** @type {number} */ side) =>
      Math.exp(pairs.reduce((sum, pair) => sum + Math.log(pair[side]), 0) / pairs.length);
    const [expert, other] = [mean(0), mean(1)];
    console.log(
      `Geometric means, ${group}: Expert ${expert.toFixed(0)} ms, ${name} ${other.toFixed(0)} ms, ratio ${(other / expert).toFixed(2)}`,
    );
  }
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

/**
 * @param {string[]} commands The first one's results are returned.
 * @param {string} size
 * @param {(seat: string, position: string) => void} [onLoss]
 */
async function playGames(commands, size, onLoss) {
  const games = Number(options.games);
  const ms = Number(options.ms);
  const tally = { won: 0, drawn: 0, lost: 0 };
  let next = 0;
  // Only one side of a game thinks at a time, so each game has one core.
  const playOnCore = async (/** @type {number} */ core) => {
    for (let seed = next++; seed < games; seed = next++) {
      const engines = commands.map(
        (command, side) => new Engine(command, { ms, seed: 2 * seed + side, core }),
      );
      const { margin, position } = await play(size, seed % 2 ? engines.toReversed() : engines);
      const lead = seed % 2 ? -margin : margin;
      tally[lead > 0 ? "won" : lead < 0 ? "lost" : "drawn"]++;
      if (lead < 0) onLoss?.(seed % 2 ? "second" : "first", position);
      engines.forEach((engine) => engine.stop());
    }
  };
  await Promise.all(Array.from({ length: Number(options.jobs) }, (_, core) => playOnCore(core)));
  const share = (100 * (tally.won + tally.drawn / 2)) / games;
  return `won ${tally.won}, drew ${tally.drawn}, lost ${tally.lost}: ${share.toFixed(1)}% of the points`;
}

async function match() {
  const results = await playGames([ours("expert"), rival], options.size, (seat, position) =>
    console.log(`Lost as ${seat}: ${position}`),
  );
  console.log(`${options.size}, ${options.ms} ms a line: Expert ${results}`);
}

async function ladder() {
  for (const [below, level] of LEVELS.slice(1).entries()) {
    const results = await playGames([level, LEVELS[below]].map(ours), options.size);
    console.log(`${options.size}, ${level} against ${LEVELS[below]}: ${results}`);
  }
}

await { solve, browser, match, ladder }[positionals[0]]();
