// Measures our levels beside one another or another engine. Run it with scripts/bench solve,
// match, ladder or browser.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { repo, siteGen } from "../tests/support/build-sites.js";
import { openBrowser } from "./browser-engine.js";
import { Engine, play, randomOpening } from "./engines.js";

/** @typedef {{ ms: number, seed: number, core: number }} Settings */
/** @typedef {(settings: Settings) => Pick<Engine, "ask" | "stop">} NewEngine */

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rival: { type: "string", default: "expert" },
    positions: { type: "string", default: "game/engine/tests/fixtures/deep.tsv" },
    size: { type: "string", default: "5x5" },
    games: { type: "string", default: "100" },
    ms: { type: "string", default: "200" },
    "rival-ms": { type: "string" },
    opening: { type: "string", default: "0" },
    "in-browser": { type: "boolean", default: false },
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

/** @type {(command: string) => NewEngine} */
const native = (command) => (settings) => new Engine(command, settings);

const rival = native(commandFor(options.rival));
const expert = native(ours("expert"));
// So long that no engine turns from proving to estimating.
const UNLIMITED_MS = 36_000_000;
const WARM_UP = "1x1";
const deep = readFileSync(resolve(repo, options.positions), "utf8")
  .trim()
  .split("\n")
  .map((row) => row.split("\t"));

/**
 * The time to solve a position in a new process, so with an empty table, but not counting its
 * start.
 * @param {NewEngine} newEngine
 * @param {string} position
 * @param {number} core
 */
async function solveOnce(newEngine, position, core) {
  const engine = newEngine({ ms: UNLIMITED_MS, seed: 0, core });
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
    Promise.all([expert, rival].map((engine, core) => solveOnce(engine, position, core))),
  );
}

async function browser() {
  const chromium = await openBrowser();
  await compareOnDeep("Chromium", async (position) => [
    await solveOnce(expert, position, 0),
    await solveOnce(chromium.newEngine, position, 0),
  ]);
  await chromium.close();
}

/**
 * @param {NewEngine[]} sides The first one's results are returned.
 * @param {(seat: string, position: string) => void} [onLoss]
 */
async function playGames(sides, onLoss) {
  const games = Number(options.games);
  const times = [options.ms, options["rival-ms"] ?? options.ms].map(Number);
  const tally = { won: 0, drawn: 0, lost: 0 };
  let next = 0;
  // Only one side of a game thinks at a time, so each game has one core.
  const playOnCore = async (/** @type {number} */ core) => {
    for (let seed = next++; seed < games; seed = next++) {
      const engines = sides.map((start, side) =>
        start({ ms: times[side], seed: 2 * seed + side, core }),
      );
      // Each opening is played twice, with the seats swapped.
      const opening = randomOpening(options.size, Number(options.opening), seed >> 1);
      const seats = seed % 2 ? engines.toReversed() : engines;
      const { margin, position } = await play(options.size, opening, seats);
      const lead = seed % 2 ? -margin : margin;
      tally[lead > 0 ? "won" : lead < 0 ? "lost" : "drawn"]++;
      if (lead < 0) onLoss?.(seed % 2 ? "second" : "first", position);
      await Promise.all(engines.map((engine) => engine.stop()));
    }
  };
  await Promise.all(Array.from({ length: Number(options.jobs) }, (_, core) => playOnCore(core)));
  const share = (100 * (tally.won + tally.drawn / 2)) / games;
  return `won ${tally.won}, drew ${tally.drawn}, lost ${tally.lost}: ${share.toFixed(1)}% of the points`;
}

async function match() {
  const chromium = options["in-browser"] ? await openBrowser() : undefined;
  const results = await playGames([chromium?.newEngine ?? expert, rival], (seat, position) =>
    console.log(`Lost as ${seat}: ${position}`),
  );
  await chromium?.close();
  const times = `${options.ms} ms a line against ${options["rival-ms"] ?? options.ms}`;
  console.log(`${options.size}, ${times}: Expert ${results}`);
}

async function ladder() {
  for (const [below, level] of LEVELS.slice(1).entries()) {
    const results = await playGames([level, LEVELS[below]].map((name) => native(ours(name))));
    console.log(`${options.size}, ${level} against ${LEVELS[below]}: ${results}`);
  }
}

await { solve, browser, match, ladder }[positionals[0]]();
