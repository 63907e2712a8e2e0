// Runs before the page is painted, so that it sees every tap. It starts the widgets, or says why it
// cannot. Browsers too old for the game must still be able to read this file.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { bundle, failed, tooOld, blocked } = script.dataset;

  /** A wasm module with no code and one type that takes a reference: the newest thing that ours use. */
  const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  /** @type {Element[]} The painted lines that were tapped, in order. */
  const tapped = [];
  /** @type {Element | undefined} */
  let pressed;
  /** @type {() => void} */
  let onRelease = () => {};

  /** @param {PointerEvent} event */
  function paintedLineUnder(event) {
    const lines = document
      .elementsFromPoint(event.clientX, event.clientY)
      .map((element) => element.closest("[role=img] [data-line]"));
    return lines.find(Boolean) || undefined;
  }

  /** @param {PointerEvent} event */
  function press(event) {
    pressed = event.button === 0 ? paintedLineUnder(event) : undefined;
  }

  /** @param {PointerEvent} event */
  function release(event) {
    // Sliding off cancels a mouse press. A finger always wobbles, and scrolling cancels that.
    const isTap =
      event.type === "pointerup" &&
      (event.pointerType === "touch" || paintedLineUnder(event) === pressed);
    if (pressed && isTap) {
      tapped.push(pressed);
      pressed.classList.add("tapped");
    }
    pressed = undefined;
    onRelease();
  }

  /** @param {"addEventListener" | "removeEventListener"} method */
  function listen(method) {
    document[method]("pointerdown", /** @type {EventListener} */ (press));
    document[method]("pointerup", /** @type {EventListener} */ (release));
    document[method]("pointercancel", /** @type {EventListener} */ (release));
  }

  /**
   * The lines tapped on a widget's painted board. A press that has begun there is waited for.
   * @param {Element} root
   * @returns {Promise<string[]>}
   */
  async function tapsOn(root) {
    if (pressed && root.contains(pressed)) {
      await new Promise((resolve) => (onRelease = () => resolve(undefined)));
    }
    const own = tapped.filter((line) => root.contains(line));
    return own.map((line) => line.getAttribute("data-line") || "");
  }

  /** @returns {Promise<string | undefined>} Why this browser cannot run the game, if it cannot. */
  async function obstacle() {
    // As old as the private methods that the other scripts have.
    if (!("at" in Array.prototype)) return tooOld;
    try {
      await WebAssembly.compile(new Uint8Array(PROBE));
      return undefined;
      // eslint-disable-next-line no-unused-vars -- Old browsers need the binding.
    } catch (error) {
      // These came with Chrome 97 and Safari 16, the first whose security policy can allow wasm.
      const isRecent =
        "findLast" in Array.prototype && "requestSubmit" in HTMLFormElement.prototype;
      return isRecent ? blocked : tooOld;
    }
  }

  /** @type {Promise<unknown>} */
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /** @param {string | undefined} message */
  async function giveUp(message) {
    await parsed;
    tapped.forEach((line) => line.classList.remove("tapped"));
    document.querySelectorAll("[data-loading]").forEach((place) => {
      place.setAttribute("role", "alert");
      place.textContent = message || "";
    });
  }

  async function load() {
    const message = await obstacle();
    if (message) return giveUp(message);
    const { start } = await import("./page.js");
    await start(bundle === "study" ? "study" : "game", parsed, tapsOn);
  }

  listen("addEventListener");
  load()
    .catch((error) => {
      console.warn("Dots and Boxes could not start:", error);
      return giveUp(failed);
    })
    .then(() => listen("removeEventListener"));
})();
