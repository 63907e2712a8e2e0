// Times commands beside one another.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

/**
 * @typedef {{ seconds: number, mib: number }} Cost
 * @typedef {(out: string) => string[][]} Build The commands that build a site into a folder.
 */

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/**
 * Runs one build into an empty folder, and checks that it wrote all of its pages.
 * @type {(build: Build, out: string, pages: number) => Cost}
 */
function measure(build, out, pages) {
  const cost = { seconds: 0, mib: 0 };
  // Otherwise the disk is still busy with the build before.
  spawnSync("sync");
  for (const command of build(out)) {
    const started = performance.now();
    const run = spawnSync("time", ["-f", "%M", ...command], { encoding: "utf8" });
    cost.seconds += (performance.now() - started) / 1000;
    if (run.status !== 0) throw new Error(`${command.join(" ")} failed: ${run.stderr}`);
    cost.mib = Math.max(cost.mib, Number(run.stderr.trim().split("\n").at(-1)) / 1024);
  }
  const names = readdirSync(out, { recursive: true }).map(String);
  const written = names.filter((name) => /\bp\d+(.index)?\.html$/.test(name)).length;
  if (written !== pages) throw new Error(`${out} has ${written} pages, not ${pages}`);
  return cost;
}

/**
 * Prints each build's median cost, and how many times as fast as it the first build is. The runs are
 * interleaved, so that a slow spell of the machine falls on all alike.
 * @type {(label: string, builds: Record<string, Build>, size: { work: string, pages: number, runs: number }) => void}
 */
export function compare(label, builds, { work, pages, runs }) {
  const rounds = Array.from({ length: runs }, (_, round) =>
    Object.values(builds).map((build, index) =>
      measure(build, `${work}/out/${label}-${round}-${index}`, pages),
    ),
  );
  /** @type {(index: number, key: keyof Cost) => number} */
  const middle = (index, key) => median(rounds.map((round) => round[index][key]));
  const results = Object.keys(builds).map((name, index) => {
    const seconds = middle(index, "seconds");
    const ratio = index ? ` (${(seconds / middle(0, "seconds")).toFixed(1)}×)` : "";
    return `${name} ${seconds.toFixed(2)} s, ${middle(index, "mib").toFixed(0)} MiB${ratio}`;
  });
  console.log(`${label}: ${results.join("; ")}`);
}
