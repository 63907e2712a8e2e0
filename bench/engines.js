// Engines as commands that speak JSON lines, and a referee for games between them.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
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
 * @returns {Set<string>[]} The sides of each box.
 */
function emptyBoard(size) {
  const [columns, rows] = size.split("x").map(Number);
  /** @type {(column: number, row: number) => string} */
  const dot = (column, row) => `${"abcdefghijk"[column]}${row + 1}`;
  return Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const [a, b, c, d] = [dot(x, y), dot(x + 1, y), dot(x, y + 1), dot(x + 1, y + 1)];
    return new Set([a + b, c + d, a + c, b + d]);
  });
}

/**
 * @param {string} size
 * @param {number} length
 * @param {number} seed
 * @returns {string[]} Up to `length` lines, none of which gives a box its third side.
 */
export function randomOpening(size, length, seed) {
  const boxes = emptyBoard(size);
  const key = (/** @type {string} */ line) =>
    createHash("sha256").update(`${seed} ${line}`).digest("hex");
  const lines = [...new Set(boxes.flatMap((sides) => [...sides]))];
  const drawn = [];
  for (const line of lines.sort((one, other) => (key(one) < key(other) ? -1 : 1))) {
    if (boxes.some((sides) => sides.has(line) && sides.size <= 2)) continue;
    boxes.forEach((sides) => sides.delete(line));
    drawn.push(line);
  }
  return drawn.slice(0, length);
}

/**
 * @param {string} size
 * @param {string[]} opening The lines that the game begins with.
 * @param {Pick<Engine, "ask">[]} seats
 * @returns {Promise<{ margin: number, position: string }>} The first seat's margin.
 */
export async function play(size, opening, seats) {
  const boxes = emptyBoard(size);
  let [position, turn, margin] = [size, 0, 0];
  for (let step = 0; boxes.some((sides) => sides.size > 0); step++) {
    const move = opening[step] ?? (await seats[turn].ask(position)).move;
    const touched = boxes.filter((sides) => sides.delete(move));
    if (touched.length === 0) throw new Error(`${position}: ${move} is not legal`);
    const claimed = touched.filter((sides) => sides.size === 0).length;
    position += ` ${move}`;
    margin += turn === 0 ? claimed : -claimed;
    if (claimed === 0) turn = 1 - turn;
  }
  return { margin, position };
}
