// Something that is fetched when first needed, and that may be slow, or never come.

/** How long it is waited for, until it has once been late. */
const PATIENCE_MS = 5000;
/** After that: no longer than the computer pauses anyway. */
const SHORT_PATIENCE_MS = 300;

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/**
 * @template T
 * @param {number} ms
 * @param {Promise<T>} promise
 * @returns {Promise<T | undefined>} Nothing if `promise` is late.
 */
export function within(ms, promise) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.then(resolve, () => resolve(undefined)).then(() => clearTimeout(timer));
  });
}

/**
 * @typedef {object} Attempt
 * @property {AbortController} control
 * @property {number} endsAt When another may take its place: at once, if it has failed.
 * @property {Promise<unknown>} [waited] Settles when it ends, or has been waited for long enough.
 */

/** @template T */
export class Supply {
  #load;
  /** @type {T | undefined} */
  #value;
  /** @type {Attempt | undefined} */
  #attempt;
  #wasLate = false;
  /** Until it is tried afresh. This doubles, so that even a very slow connection gets to the end of a file. */
  #allowedMs = 1.5 * PATIENCE_MS;

  /** @param {(signal: AbortSignal) => Promise<T>} load Once `signal` aborts, its value is not wanted. */
  constructor(load) {
    this.#load = load;
  }

  /** @returns {Promise<T | undefined>} Nothing if it is not here in time. It may still come later. */
  async get() {
    if (this.#value) return this.#value;
    const isTrying = this.#attempt && performance.now() < this.#attempt.endsAt;
    const attempt = this.#attempt && isTrying ? this.#attempt : this.#begin();
    await attempt.waited;
    if (!attempt.control.signal.aborted) this.#wasLate = !this.#value;
    return this.#value;
  }

  /** Gives up what it has, or is waiting for. */
  drop() {
    this.#attempt?.control.abort();
    this.#attempt = this.#value = undefined;
  }

  #begin() {
    const hasRunOut = (this.#attempt?.endsAt ?? 0) > 0;
    if (hasRunOut) this.#allowedMs *= 2;
    this.drop();
    const control = new AbortController();
    /** @type {Attempt} */
    const attempt = { control, endsAt: performance.now() + this.#allowedMs };
    const arrival = this.#load(control.signal).then(
      (value) => control.signal.aborted || (this.#value = value),
      () => (attempt.endsAt = 0),
    );
    attempt.waited = within(this.#wasLate ? SHORT_PATIENCE_MS : PATIENCE_MS, arrival);
    this.#attempt = attempt;
    return attempt;
  }
}
