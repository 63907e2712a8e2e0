// Does in the browser what the wasm asks for. game/src/web/shell.rs declares the other side.

import { View } from "./patch.js";

/**
 * @typedef {import("./game.js").Page} Page
 * @typedef {import("./client.js").EngineClient} EngineClient
 */

/** Long enough for any download to have begun. */
const DOWNLOAD_MS = 60_000;

export class Shell {
  /** @type {View[]} By widget. */
  views = [];
  /** @type {((page: Page) => void)[]} */
  #queue = [];
  #engine;
  /** Whether the widget last rendered had the focus before that. */
  #hadFocus = false;
  /** Unlike a timer, a message is not slowed down in a hidden tab. */
  #channel = new MessageChannel();
  #isReadDue = false;

  /**
   * @param {EngineClient} engine
   * @param {(shell: Shell) => Page} makePage
   */
  constructor(engine, makePage) {
    this.#engine = engine;
    this.page = makePage(this);
    this.#channel.port1.onmessage = () => {
      this.#isReadDue = false;
      this.tell((page) => page.stored());
    };
  }

  /**
   * @param {Element} root
   * @returns {number} The widget's id.
   */
  addView(root) {
    return this.views.push(new View(root)) - 1;
  }

  /**
   * Calls the wasm. Patching and focusing fire events of their own, whose calls wait their turn.
   * @param {(page: Page) => void} call
   */
  tell(call) {
    if (this.#queue.push(call) > 1) return;
    try {
      for (const next of this.#queue) next(this.page);
    } finally {
      this.#queue = [];
    }
  }

  /**
   * @param {number} widget
   * @param {string} tree
   */
  render(widget, tree) {
    const view = this.views[widget];
    this.#hadFocus = view.root.contains(document.activeElement);
    view.render(JSON.parse(tree));
  }

  /** @type {(widget: number, element: number) => void} */
  keepFocus(widget, element) {
    if (!this.#hadFocus) return;
    const active = document.activeElement;
    const isLost = !active || active === document.body || active.getClientRects().length === 0;
    if (isLost) this.focus(widget, element);
  }

  /** @type {(widget: number, element: number, options?: FocusOptions) => void} */
  focus(widget, element, options) {
    this.#element(widget, element).focus(options);
  }

  /** @type {(widget: number, element: number) => void} */
  clear(widget, element) {
    /** @type {HTMLInputElement} */ (this.#element(widget, element)).value = "";
  }

  /** @type {(widget: number, element: number) => void} */
  reveal(widget, element) {
    this.#element(widget, element).scrollIntoView({ block: "nearest" });
  }

  /** @type {(widget: number, board: number, table: number) => void} */
  showBoard(widget, board, table) {
    const { top, bottom } = this.#element(widget, board).getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.#element(widget, table).scrollIntoView();
  }

  /** @type {(widget: number, element: number) => number[]} */
  measure(widget, element) {
    const { left, top, width, height } = this.#element(widget, element).getBoundingClientRect();
    return [left, top, width, height];
  }

  /** @type {(widget: number, ticket: number, ms: number) => void} */
  wait(widget, ticket, ms) {
    setTimeout(() => this.tell((page) => page.timer_fired(widget, ticket)), ms);
  }

  /** @type {(widget: number, ticket: number, request: string, longestMs: number, needsBook: boolean) => void} */
  ask(widget, ticket, request, longestMs, needsBook) {
    this.#engine.ask(ticket, { request, longestMs, needsBook }, (reply) =>
      this.tell((page) => page.answered(widget, ticket, reply)),
    );
  }

  /** @param {number} ticket */
  cancelAsk(ticket) {
    this.#engine.cancel(ticket);
  }

  readOn() {
    if (!this.#isReadDue) this.#channel.port2.postMessage(null);
    this.#isReadDue = true;
  }

  /** A page hears of its own changes from nobody else. */
  announceErased() {
    dispatchEvent(new Event("dots-and-boxes:erased"));
  }

  /**
   * The widget's class already fills the window, which is all that happens where this fails.
   * @type {(widget: number, isWanted: boolean) => void}
   */
  setFullScreen(widget, isWanted) {
    const { root } = this.views[widget];
    // A container would hold the widget inside its own box.
    root.parentElement?.classList.toggle("holds-full-screen", isWanted);
    attempt(() => (isWanted ? root.requestFullscreen() : document.exitFullscreen()));
  }

  /**
   * Changes the address without a history entry or a `hashchange`.
   * @param {string} fragment
   */
  setFragment(fragment) {
    const [page] = location.href.split("#");
    attempt(() => history.replaceState(null, "", fragment ? `${page}#${fragment}` : page));
  }

  /** @param {number} widget */
  async copyAddress(widget) {
    const hasWorked = await attempt(() => navigator.clipboard.writeText(location.href));
    this.tell((page) => page.copied(widget, hasWorked));
  }

  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }

  /** @type {(widget: number, element: number) => HTMLElement} */
  #element(widget, element) {
    return /** @type {HTMLElement} */ (this.views[widget].hooked[element]);
  }
}

/**
 * For what a browser may lack or refuse. Play goes on without it.
 * @param {() => unknown} action
 * @returns {Promise<boolean>} Whether it worked.
 */
async function attempt(action) {
  try {
    await action();
    return true;
  } catch {
    return false;
  }
}
