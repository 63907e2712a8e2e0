// Starts the widgets, or says why they cannot start. It runs before the first paint, so that it can
// record taps made while the wasm loads. Browsers too old for the game must be able to parse it.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { bundle, words, offlineScript, failed, tooOld, blocked, sandboxed } = script.dataset;

  /** An empty wasm module that tests for reference types, the newest feature that ours use. */
  const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  /**
   * A press on a static board: where it began and where it ended, in the drawing's units.
   * @typedef {{ drawing: SVGSVGElement, places: number[], line: Element | null }} Stroke
   */

  /** @type {Stroke[]} The finished strokes, oldest first. */
  const strokes = [];
  /** @type {Stroke | undefined} */
  let pressed;
  /** @type {() => void} */
  let onRelease = () => {};

  /** @type {(drawing: SVGSVGElement, event: PointerEvent) => number[]} */
  function placeIn(drawing, event) {
    const toScreen = /** @type {DOMMatrix} */ (drawing.getScreenCTM());
    const place = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    return [Math.round(place.x), Math.round(place.y)];
  }

  /** @type {(event: PointerEvent, selector: string) => Element | null} */
  function under(event, selector) {
    const element = document.elementFromPoint(event.clientX, event.clientY);
    return element && element.closest(selector);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const painted = event.button === 0 && under(event, "[data-widget] .dab-board > [role=img]");
    const drawing = /** @type {SVGSVGElement} */ (painted);
    pressed = painted
      ? { drawing, places: placeIn(drawing, event), line: under(event, "[data-line]") }
      : undefined;
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (pressed && event.type === "pointerup") {
      const { drawing, places, line } = pressed;
      // A finger always wobbles, so its tap counts where it began. Only scrolling cancels the tap.
      const isFinger = event.pointerType === "touch";
      places.push(...(isFinger ? places : placeIn(drawing, event)));
      strokes.push(pressed);
      if (line && (isFinger || line === under(event, "[data-line]"))) line.classList.add("tapped");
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
   * Returns four coordinates for each stroke on a widget's board, once any current press has ended.
   * @param {Element} root
   * @returns {Promise<number[]>}
   */
  async function tapsOn(root) {
    if (pressed && root.contains(pressed.drawing)) {
      await new Promise((resolve) => (onRelease = () => resolve(undefined)));
    }
    return strokes.filter(({ drawing }) => root.contains(drawing)).flatMap(({ places }) => places);
  }

  /** @returns {Promise<string | undefined>} Why this browser cannot run the game, if it cannot. */
  async function obstacle() {
    // `at` is about as old as private methods, so it stands in for a test of that syntax.
    if (!("at" in Array.prototype)) return tooOld;
    // A frame with no origin of its own may not load the other scripts.
    if (self.origin === "null" && self !== top) return sandboxed;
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
    strokes.forEach(({ line }) => line && line.classList.remove("tapped"));
    document.querySelectorAll("[data-loading]").forEach((place) => {
      place.setAttribute("role", "alert");
      place.textContent = message || "";
    });
  }

  async function load() {
    const message = await obstacle();
    if (message) return giveUp(message);
    const { start } = await import("./page.js");
    await start(/** @type {"game" | "widgets" | "live"} */ (bundle), words || "", parsed, tapsOn);
  }

  listen("addEventListener");
  load()
    .catch((error) => {
      console.warn("Dots and Boxes could not start:", error);
      return giveUp(failed);
    })
    .then(() => {
      listen("removeEventListener");
      // The page works without this extra script, so a failure to load it is ignored.
      if (offlineScript) import(new URL(offlineScript, script.src).href).catch(() => {});
    });
})();
