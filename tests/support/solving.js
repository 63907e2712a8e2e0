// Solves puzzles in the browser, with moves from the native solver.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { siteGen } from "./build-sites.js";
import { test as base, expect } from "./fixtures.js";
import { Game } from "./game.js";

export const test = base.extend({
  /** The native solver's line for a position, which the widget knows nothing of. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  bestLine: async ({}, use) => {
    const solver = spawn(siteGen, ["analyse", "--json", "--time-ms", "60000"]);
    const answers = createInterface(solver.stdout)[Symbol.asyncIterator]();
    await use(async (position) => {
      solver.stdin.write(`${position}\n`);
      return JSON.parse((await answers.next()).value).move;
    });
    solver.stdin.end();
  },
});

export const puzzle = (page, index = 0) => new Game(page, index, ".dab-puzzle").ready();

export async function solve(widget, bestLine) {
  while (!(await widget.is("solved"))) {
    await widget.draw(await bestLine(await widget.position()));
    expect(await widget.is("failed")).toBe(false);
  }
  await expect(widget.root.locator(".dab-explanation")).toBeVisible();
}
