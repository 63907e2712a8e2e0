// Times each of site-gen's commands, from its start to its exit.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { siteGen } from "../../tests/support/build-sites.js";
import { write, writeThemedSite } from "../generator/sites.js";
import { median } from "../generator/timing.js";
import { run, wholeGame } from "./inputs.js";

const RUNS = 3;

/** @type {(work: string, filter: string) => Promise<void>} */
export async function timeCommands(work, filter) {
  let folders = 0;
  const fresh = () => join(work, String(folders++));

  /** @type {(name: string, words: () => string[], input?: string) => void} */
  function time(name, words, input) {
    if (!name.includes(filter)) return;
    const once = () => {
      const options = {
        input,
        env: { ...process.env, XDG_CACHE_HOME: fresh() },
        maxBuffer: 2 ** 30,
      };
      const [all, started] = [words(), performance.now()];
      const { status, stderr } = spawnSync(siteGen, all, options);
      if (status !== 0) throw new Error(`${name}: ${stderr}`);
      return performance.now() - started;
    };
    console.log(`| ${name} | ${median(Array.from({ length: RUNS }, once)).toFixed(0)} ms |`);
  }

  /** @type {(name: string, fill: (root: string) => void) => void} */
  function timeBuild(name, fill) {
    const root = fresh();
    write(join(root, "site.toml"), 'title = "Bench"');
    fill(root);
    time(`\`check\`, ${name}`, () => ["check", "--root", root]);
  }

  const starter = fresh();
  run("init", starter, "--language", "en,de,es,fr");
  time("`init`, four languages", () => ["init", fresh(), "--language", "en,de,es,fr"]);
  time("`update`, four languages", () => ["update", "--root", starter]);
  time("`build`, four languages", () => ["build", "--root", starter, "--out", fresh()]);
  time("`words`", () => ["words", "--language", "de"]);
  for (const count of [300, 3000]) {
    /** @type {(item: (number: number) => string) => string} */
    const repeat = (item) => Array.from({ length: count }, (_, number) => item(number)).join("\n");
    /** @type {(text: string) => (root: string) => void} */
    const onePage = (text) => (root) => write(join(root, "content/index.md"), text);
    timeBuild(`${count} pages`, (root) => writeThemedSite(root, count));
    timeBuild(`${count} headings`, onePage(repeat((n) => `## Part ${n}\n\n[Back](#part-${n})\n`)));
    timeBuild(`${count} formulas`, onePage(repeat((n) => `So $\\frac{a_${n % 9}}{${n}}$.\n`)));
    timeBuild(`${count} diagrams`, onePage(repeat(() => '```board\nposition = "4x4 a1b1"\n```\n')));
    timeBuild(`${count * 10} rows`, (root) => {
      write(join(root, "data/t.csv"), `Name,Won\n${repeat((n) => `P${n},${n}\n`.repeat(10))}`);
      onePage('```table\nfile = "t.csv"\n```')(root);
    });
  }
  for (const size of ["3x3", "10x10"]) {
    const lines = await wholeGame(size);
    const middle = [size, ...lines.slice(0, lines.length / 3)].join(" ");
    time(`\`diagram\`, ${size}`, () => ["diagram", middle]);
    time(`\`analyse --time-ms 200\`, ${size}`, () => ["analyse", "--time-ms", "200", middle]);
  }
  const lines = await wholeGame("5x5");
  for (const count of [100, 1000]) {
    const ending = (/** @type {number} */ n) => ["5x5", ...lines.slice(0, 30 + (n % 25))].join(" ");
    const input = Array.from({ length: count }, (_, number) => `${ending(number)}\n`).join("");
    time(`\`analyse --json\`, ${count} endings`, () => ["analyse", "--json"], input);
    time(`\`puzzles\`, ${count / 10}`, () => ["puzzles", "--count", String(count / 10)]);
  }
}
