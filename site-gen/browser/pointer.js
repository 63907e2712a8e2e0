// Follows a finger or a mouse over a widget's board. The wasm decides what each stroke means.
//
// A tap counts at its click, which comes once, and never after a scroll. But touch screens move a
// click towards what they guess was meant, so its place comes from the pointer's own events.

/**
 * @typedef {import("./game.js").Page} Page
 * @typedef {object} Press
 * @property {SVGSVGElement} drawing
 * @property {number[]} from In the drawing's units.
 * @property {number[]} to
 * @property {boolean} isFinger
 * @property {boolean} isGripped Whether it has been kept from scrolling the page.
 * @property {boolean} isReleased
 */

export class BoardPointer {
  #id;
  #view;
  /** @type {Press | undefined} */
  #press;

  /**
   * @param {number} id The widget's.
   * @param {import("./patch.js").View} view
   */
  constructor(id, view) {
    this.#id = id;
    this.#view = view;
  }

  get isPressed() {
    return this.#press !== undefined;
  }

  /** @type {(page: Page, path: Uint32Array, event: PointerEvent) => void} */
  down(page, path, event) {
    this.cancel(page);
    const element = page.drawing_in(this.#id, path);
    if (element === undefined || !event.isPrimary || event.button !== 0) return;
    const drawing = /** @type {SVGSVGElement} */ (this.#view.hooked[element]);
    const from = placeIn(drawing, event);
    const isFinger = event.pointerType === "touch";
    this.#press = { drawing, from, to: from, isFinger, isGripped: false, isReleased: false };
  }

  /** @type {(page: Page, event: PointerEvent) => void} */
  move(page, event) {
    const press = this.#press;
    if (!press || press.isReleased) return;
    press.to = placeIn(press.drawing, event);
    if (!press.isFinger || press.isGripped) page.aim(this.#id, strokeOf(press));
  }

  /**
   * A touch scrolls the page, unless it has set off from a dot along a line. A zoomed board
   * is there to be swiped, so it never holds a touch.
   * @type {(page: Page, event: TouchEvent) => void}
   */
  moveTouch(page, event) {
    const press = this.#press;
    if (!press || !event.cancelable || press.drawing.hasAttribute("width")) return;
    press.isGripped ||= page.grips(this.#id, strokeOf(press));
    if (press.isGripped) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  up(event) {
    const press = this.#press;
    if (!press) return;
    // A finger always wobbles, and it is scrolling that calls its tap off.
    const isFingersTap = press.isFinger && !press.isGripped;
    press.to = isFingersTap ? press.from : placeIn(press.drawing, event);
    press.isReleased = true;
  }

  /**
   * No click can be counted on after a touch that has moved.
   * @type {(page: Page, event: TouchEvent) => void}
   */
  endTouch(page, event) {
    if (!this.#press?.isGripped) return;
    if (event.cancelable) event.preventDefault();
    this.finish(page);
  }

  /** @param {Page} page */
  leave(page) {
    if (!this.#press?.isReleased) this.cancel(page);
  }

  /**
   * @param {Page} page
   * @returns {boolean} Whether there was a stroke to finish.
   */
  finish(page) {
    const press = this.#press;
    if (press?.isReleased) page.stroked(this.#id, strokeOf(press));
    this.cancel(page);
    return press?.isReleased ?? false;
  }

  /** @param {Page} page */
  cancel(page) {
    if (this.#press) page.aim(this.#id, new Int32Array());
    this.#press = undefined;
  }
}

/** @type {(drawing: SVGSVGElement, event: PointerEvent) => number[]} */
function placeIn(drawing, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    drawing.getScreenCTM()?.inverse(),
  );
  return [Math.round(x), Math.round(y)];
}

/** @type {(press: Press) => Int32Array} */
function strokeOf({ from, to }) {
  return Int32Array.of(...from, ...to);
}
