// Brings the page's widgets to life.

import { instantiate } from "./bindings.js";
import { address, BUNDLES, compile, fetchText } from "./bundles.js";
import { EngineClient } from "./client.js";
import { followFragment, listenToPage, listenToWidget } from "./events.js";
import { Shell } from "./shell.js";
import { BrowserStorage } from "./storage.js";
import { nextTask } from "./supply.js";

/** @typedef {"game" | "study" | "desk"} BundleName */

/**
 * @param {BundleName} name The bundle that has all of this page's widgets.
 * @param {string} wordsFile Its messages in the page's language.
 * @param {Promise<unknown>} parsed Settles when the document is whole.
 * @param {(root: Element) => Promise<number[]>} tapsOn The strokes made before a widget starts.
 */
export async function start(name, wordsFile, parsed, tapsOn) {
  const bundle = BUNDLES[name];
  const loading = Promise.all([
    compile(bundle),
    fetchText(address(wordsFile)),
    import(bundle.bindings),
    parsed,
  ]);
  const storage = new BrowserStorage();
  const [compiled, words] = await loading;
  const wasm = await instantiate(compiled);

  const engine = new EngineClient(name === "game" ? undefined : compiled);
  const sitePath = new URL("..", import.meta.url).pathname;
  const shell = new Shell(engine, (self) => new wasm.Page(self, storage, sitePath, words));
  const { games, others } = addWidgets(shell);

  /**
   * @param {number[]} ids
   * @param {() => void} [beforeTaps]
   */
  async function startWidgets(ids, beforeTaps) {
    /** @type {number[][]} */
    const taps = [];
    for (const id of ids) taps[id] = await tapsOn(shell.views[id].root);
    for (const id of ids) {
      shell.tell((page) => page.start(id));
      listenToWidget(shell, id, wasm.Page.bytes_to_read());
    }
    beforeTaps?.();
    for (const id of ids.filter((id) => taps[id].length > 0)) {
      shell.tell((page) => page.tapped_early(id, Int32Array.from(taps[id])));
    }
  }

  listenToPage(shell);
  await startWidgets(games, () => location.hash && followFragment(shell));
  // A task each, so that a page of puzzles stays responsive while they start.
  const startSoon = (/** @type {number} */ id) => nextTask().then(() => startWidgets([id]));
  await Promise.all(others.map(startSoon));
}

/** @param {Shell} shell */
function addWidgets(shell) {
  /** @type {{ games: number[], others: number[] }} */
  const ids = { games: [], others: [] };
  for (const root of document.querySelectorAll("[data-widget]")) {
    const isGame = shell.page.add(root.id, root.getAttribute("data-widget") ?? "");
    if (isGame === undefined)
      throw new Error("this page was built for another version of the game");
    ids[isGame ? "games" : "others"].push(shell.addView(root));
  }
  return ids;
}
