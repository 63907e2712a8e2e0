import { expect } from "@playwright/test";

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
    this.spoken = this.root.getByRole("status");
  }

  async ready() {
    await expect(this.root).toHaveAttribute("data-position");
    return this;
  }

  line = (name) => this.root.locator(`[data-line="${name}"]`);
  button = (name) => this.root.getByRole("button", { name, exact: true });
  position = () => this.root.getAttribute("data-position");
  moves = async () => (await this.position()).split(" ").slice(1);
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
    for (const name of options) await this.root.getByRole("radio", { name, exact: true }).check();
    await this.page.keyboard.press("Escape");
  }

  /** Stops the page's clock, so that the computer moves only when `settle` or the test lets it. */
  async freeze() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
  }

  async settle() {
    while (await this.is("thinking")) await this.page.clock.runFor(1000);
  }

  /** For Expert, whose thinking takes real time. */
  async waitForTurn() {
    await expect(this.root).not.toHaveClass(/thinking/, { timeout: 60_000 });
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
