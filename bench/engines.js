// Engines as commands that speak JSON lines, and a referee for games between them.
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";

const canPin = spawnSync("taskset", ["-c", "1", "true"]).status === 0;

/** @typedef {{ move: string, value: number | null, ms: number }} Answer */

export class Engine {
  /**
   * @param {string} command A shell command. `{ms}` and `{seed}` in it are filled in.
   * @param {{ ms: number, seed: number, core: number }} settings
   */
  constructor(command, { ms, seed, core }) {
    const line = `exec ${canPin ? `taskset -c ${core} ` : ""}${command}`
      .replaceAll("{ms}", String(ms))
      .replaceAll("{seed}", String(seed));
    this.process = spawn("sh", ["-c", line], { stdio: ["pipe", "pipe", "inherit"] });
    this.answers = createInterface(this.process.stdout)[Symbol.asyncIterator]();
  }

  /**
   * @param {string} position
   * @returns {Promise<Answer>} With the time from question to answer.
   */
  async ask(position) {
    const started = performance.now();
    this.process.stdin.write(`${position}\n`);
    const answer = JSON.parse(
      (await this.answers.next()).value ?? '{"error":"the engine stopped"}',
    );
    if (answer.error) throw new Error(`${position}: ${answer.error}`);
    return { ...answer, ms: performance.now() - started };
  }

  stop() {
    this.process.stdin.end();
  }
}

/**
 * @param {string} size
 * @param {Engine[]} seats
 * @returns {Promise<{ margin: number, position: string }>} The first seat's margin.
 */
export async function play(size, seats) {
  const [columns, rows] = size.split("x").map(Number);
  /** @type {(column: number, row: number) => string} */
  const dot = (column, row) => `${"abcdefghijk"[column]}${row + 1}`;
  const boxes = Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const [a, b, c, d] = [dot(x, y), dot(x + 1, y), dot(x, y + 1), dot(x + 1, y + 1)];
    return new Set([a + b, c + d, a + c, b + d]);
  });
  let [position, turn, margin] = [size, 0, 0];
  while (boxes.some((sides) => sides.size > 0)) {
    const { move } = await seats[turn].ask(position);
    const touched = boxes.filter((sides) => sides.delete(move));
    if (touched.length === 0) throw new Error(`${position}: ${move} is not legal`);
    const claimed = touched.filter((sides) => sides.size === 0).length;
    position += ` ${move}`;
    margin += turn === 0 ? claimed : -claimed;
    if (claimed === 0) turn = 1 - turn;
  }
  return { margin, position };
}
