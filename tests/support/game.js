// Drives a game or a puzzle widget as a visitor would.
import { expect } from "@playwright/test";

/** The contexts whose clock stands. All of a context's tabs share one. */
const frozen = new WeakSet();

/** In the page: the position, if it is the computer's turn. */
const thinkingAt = (root) => root.classList.contains("thinking") && root.dataset.position;

/** In the page: waits until the computer is no longer thinking at `position`. */
async function movesOnFrom(root, position) {
  while (root.classList.contains("thinking") && root.dataset.position === position) {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(root, { attributes: true });
    });
  }
}

/** A game widget, used as a visitor would use it. */
export class Game {
  static async open(page, path = "./", index = 0) {
    await page.goto(path);
    return new Game(page, index).ready();
  }

  constructor(page, index = 0, selector = ".dab-game") {
    this.page = page;
    this.root = page.locator(selector).nth(index);
    this.board = this.root.getByRole("grid");
    this.status = this.root.locator(".dab-status");
    this.result = this.root.getByRole("group", { name: "Result" });
    this.spoken = this.root.getByRole("status");
  }

  async ready() {
    await expect(this.root).toHaveAttribute("data-position");
    return this;
  }

  /** The page's load event can come before the widget is live. */
  async reload() {
    await this.page.reload();
    return this.ready();
  }

  line = (name) => this.root.locator(`[data-line="${name}"]`);
  button = (name) => this.root.getByRole("button", { name, exact: true });
  radio = (name) => this.root.getByRole("radio", { name, exact: true });
  position = () => this.root.getAttribute("data-position");
  moves = async () => (await this.position()).match(/([a-k]\d+){2}/g) ?? [];
  is = (state) => this.root.evaluate((root, name) => root.classList.contains(name), state);
  figure = (name) =>
    this.root.locator("dl div", { has: this.page.getByText(name, { exact: true }) }).locator("dd");
  openLines = () =>
    this.root
      .locator("[data-line]:not(.drawn)")
      .evaluateAll((all) => all.map((line) => line.dataset.line));

  async fromMenu(name) {
    await this.button("Menu").click();
    await this.button(name).click();
  }

  async choose(...options) {
    await this.button("Menu").click();
    for (const name of options) await this.radio(name).check();
    await this.page.keyboard.press("Escape");
  }

  /** Leaves that page of the menu open. A double tap on its button would have been over by then. */
  async openMenuPage(name) {
    await this.fromMenu(name);
    await this.page.clock.runFor(600);
  }

  /** Where a dot is in the window. */
  dot(name) {
    const place = [name.charCodeAt(0) - "a".charCodeAt(0), name.slice(1) - 1];
    return this.root.locator(".dab-board > svg").evaluate((svg, [column, row]) => {
      const { x, y } = new DOMPoint(100 * column, 100 * row).matrixTransform(svg.getScreenCTM());
      return { x, y };
    }, place);
  }

  dotsOf = (line) => Promise.all(line.match(/[a-k]\d+/g).map((name) => this.dot(name)));

  async dragMouse(line) {
    const [from, to] = await this.dotsOf(line);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  async swipe(from, to) {
    this.screen ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) =>
      this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [from]);
    for (const share of [0.3, 0.7, 1]) {
      const [x, y] = ["x", "y"].map((axis) => from[axis] + share * (to[axis] - from[axis]));
      await touch("touchMove", [{ x, y }]);
    }
    await touch("touchEnd", []);
  }

  async dragFinger(line) {
    await this.swipe(...(await this.dotsOf(line)));
  }

  /** Walks the cursor to a line, and draws it. The board must have the focus. */
  async drawByKeys(line) {
    const placeOf = (id) => id.split("-").slice(-2).map(Number);
    const [goalX, goalY] = placeOf(await this.line(line).getAttribute("id"));
    for (;;) {
      const [x, y] = placeOf(await this.board.getAttribute("aria-activedescendant"));
      if (x === goalX && y === goalY) return this.page.keyboard.press("Enter");
      const across = x < goalX ? "ArrowRight" : "ArrowLeft";
      const down = y < goalY ? "ArrowDown" : "ArrowUp";
      // A step along a row or column of dots passes over them, so it must have room for two.
      const canGoAcross = Math.abs(goalX - x) >= (y % 2 ? 1 : 2);
      await this.page.keyboard.press(canGoAcross ? across : down);
    }
  }

  /** Stops the page's clock, so that the computer moves only when `settle` or the test lets it. */
  async freeze() {
    frozen.add(this.page.context());
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
  }

  async unfreeze() {
    frozen.delete(this.page.context());
    await this.page.clock.resume();
  }

  /** Both clicks come at one moment, however busy the machine is. */
  async doubleClick(button) {
    await button.waitFor();
    await this.freeze();
    await button.dblclick();
    await this.unfreeze();
  }

  /**
   * Skips the computer's pause before each line. The engine loads and searches in real time, and a
   * clock that raced on would use up all that the page allows it.
   */
  async settle() {
    for (let position; (position = await this.root.evaluate(thinkingAt));) {
      await this.page.clock.runFor(1000);
      if (!frozen.has(this.page.context())) await this.root.evaluate(movesOnFrom, position);
    }
  }

  async draw(...lines) {
    for (const line of lines) {
      await this.line(line).click();
      await this.settle();
    }
  }

  async playOut(pick = async () => (await this.openLines())[0], draw = (line) => this.draw(line)) {
    await this.settle();
    while (!(await this.is("over"))) await draw(await pick());
  }
}
