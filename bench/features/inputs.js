// Makes the games and the files that the features are timed on.
import { execFileSync } from "node:child_process";
import { siteGen } from "../../tests/support/build-sites.js";
import { Engine, play } from "../engines.js";

/**
 * Returns the lines of a whole game between two of the computer's weaker levels.
 * @type {(size: string, seed?: number) => Promise<string[]>}
 */
export async function wholeGame(size, seed = 31) {
  const command = `'${siteGen}' analyse --json --level hard --seed {seed}`;
  const engines = [0, 1].map((side) => new Engine(command, { ms: 0, seed: seed + side, core: 0 }));
  const { position } = await play(size, [], engines);
  await Promise.all(engines.map((engine) => engine.stop()));
  return position.split(" ").slice(1);
}

/**
 * Returns the stored items of finished 5×5 games. Each has the 60 lines in an order of its own.
 * @type {(games: number) => Record<string, string>}
 */
export function storedGames(games) {
  const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01234567";
  const item = (/** @type {number} */ game) => {
    const lines = digits.slice(game % 60) + digits.slice(0, game % 60);
    const at = 1_790_000_000_000 + game;
    const data = `5x5;ph tc;medium;${lines};0;60;60;${at};200000;0;${at} 200000 0 13 12;;own`;
    return [`play:${String(game).padStart(16, "0")}`, JSON.stringify({ v: 3, data: [data] })];
  };
  return Object.fromEntries(Array.from({ length: games }, (_, game) => item(game)));
}

/** @type {(...words: string[]) => string} */
export const run = (...words) =>
  execFileSync(siteGen, words, { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
