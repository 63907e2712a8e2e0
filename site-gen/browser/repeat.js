// Keeps the second half of a double tap from reaching what the first half uncovered.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

export class RepeatGuard {
  /** @type {{ time: number, x: number, y: number } | undefined} Unless a key has come since. */
  #release;
  #isArmed = false;
  #isRepeat = false;

  constructor() {
    const first = { capture: true };
    addEventListener("keydown", () => (this.#release = undefined), first);
    addEventListener("pointerdown", (event) => this.#press(event), first);
    addEventListener("pointerup", (event) => this.#noteRelease(event), first);
    addEventListener("mousedown", (event) => this.#stopRepeat(event), first);
    addEventListener("click", (event) => this.#endPress(event), first);
  }

  /** What was last tapped has gone. */
  arm() {
    this.#isArmed = true;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#isRepeat = this.#isArmed && this.#repeats(event);
    this.#isArmed = this.#isRepeat;
    this.#stopRepeat(event);
  }

  /** @param {PointerEvent} event */
  #noteRelease({ timeStamp, clientX, clientY }) {
    if (!this.#isRepeat) this.#release = { time: timeStamp, x: clientX, y: clientY };
  }

  /** @param {MouseEvent} event */
  #endPress(event) {
    const hasPointer = event.detail > 0;
    if (hasPointer) this.#stopRepeat(event);
    this.#isRepeat = false;
  }

  /** @param {PointerEvent} event */
  #repeats({ timeStamp, clientX, clientY }) {
    const release = this.#release;
    if (!release || timeStamp - release.time > DOUBLE_TAP_MS) return false;
    return Math.hypot(clientX - release.x, clientY - release.y) <= DOUBLE_TAP_PIXELS;
  }

  /** @param {Event} event */
  #stopRepeat(event) {
    if (!this.#isRepeat) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
