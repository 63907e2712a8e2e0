// Takes a widget to the full screen, and back to where it was. Its class already fills the window,
// which is all that happens where the browser has no full screen to give.

import { attempt } from "./attempt.js";

export class FullScreen {
  /** How far the page was scrolled. */
  #top = 0;

  /**
   * Otherwise the page would close up behind the widget, and scroll as it opened again.
   * @param {Element} root
   */
  holdPlace(root) {
    const block = /** @type {HTMLElement} */ (root.parentElement);
    this.#top = scrollY;
    block.style.height = `${block.offsetHeight}px`;
  }

  /** @param {Element} root */
  enter(root) {
    // A container would hold the widget inside its own box.
    root.parentElement?.classList.add("holds-full-screen");
    attempt(() => root.requestFullscreen());
  }

  /** @param {Element} root */
  async leave(root) {
    const block = /** @type {HTMLElement} */ (root.parentElement);
    block.classList.remove("holds-full-screen");
    block.style.height = "";
    this.#restoreView(root);
    if (await attempt(() => document.exitFullscreen())) this.#restoreView(root);
  }

  /** @param {Element} root */
  #restoreView(root) {
    scrollTo({ top: this.#top, behavior: "instant" });
    const focused = document.activeElement;
    const { top } = root.getBoundingClientRect();
    if (focused && focused !== document.body && !root.contains(focused)) {
      focused.scrollIntoView({ block: "nearest" });
    } else if (top < 0 || top > innerHeight / 2) {
      root.scrollIntoView();
    }
  }
}
