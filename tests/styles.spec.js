// An owner's widget.css, over the built-in styles.
import { expect } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { block, test } from "./support/publishing.js";

test.use({ reducedMotion: "reduce" });

/**
 * From a widget.css that styles everything, as owners have: general rules, each of which a built-in
 * rule must still refine although it is linked earlier.
 */
const WHOLE_COPY = `
  .dab-board { border: 1px solid var(--dab-rule) }
  .drawn:not(.purple, .teal) .dab-stroke { stroke-width: 7 }
  .dab-box rect { fill: transparent }
  .dab-box:not(.purple, .teal) text { fill: var(--dab-ink); font-size: 32px }
  .dab-scoreboard { display: grid; gap: 0.375rem }
  .dab-score { min-width: 5.25rem; padding: 0 0.625rem; font-size: 0.9375rem }
  .dab-button {
    min-height: 2.75rem;
    padding: 0 0.875rem;
    border: 1px solid var(--dab-edge);
    border-radius: 0.75rem;
    background: var(--dab-card);
    font-size: 0.9375rem;
  }
  .dab-button.primary { border-color: var(--dab-purple); background: var(--dab-purple) }
  .dab-button:is([aria-expanded="true"], [aria-pressed="true"]) {
    border-color: var(--dab-purple);
    background: var(--dab-purple-tint);
  }
  .dab-menu-button { padding: 0 }
  .dab-choices legend { float: left; padding: 0 0.25em 0 0 }
  .dab-game { --at-bottom: auto 0 0 auto }
  .dab-diagram > .dab-board { max-width: 16rem }
`;

const PAGES = {
  "content/index.md": block("game"),
  "content/sheet.md": `<div class="sheet">\n\n${block("board", 'position = "3x3 a1b1"')}\n</div>\n`,
  "content/worksheet.md": block("worksheet"),
};

/** Runs in the page. Returns how each part of each widget looks, and where it is. */
function looks() {
  const names = ["color", "background", "border", "font", "fill", "stroke", "stroke-width"];
  return [...document.querySelectorAll(".dab, .dab *")].map((part) => {
    const style = getComputedStyle(part);
    const { x, width, height } = part.getBoundingClientRect();
    const values = names.map((name) => style.getPropertyValue(name));
    return [part.getAttribute("class"), x, width, height, ...values].join(" | ");
  });
}

for (const language of ["en", "ar"]) {
  test(`a whole copy of widget.css changes nothing, in ${language}`, async ({ page, own }) => {
    const files = { ...PAGES, "site.toml": `title = "T"\nlanguage = "${language}"\n` };
    const tour = async (root) => {
      const game = await Game.open(page, `${root}#position=3x3,4p&mode=friend`);
      await game.draw("a1b1", "a1a2", "b1b2", "a2b2", "c3c4");
      await game.button("Menu").click();
      const inGame = await page.evaluate(looks);
      await page.goto(`${root}sheet/`);
      const onSheet = await page.evaluate(looks);
      await page.goto(`${root}worksheet/`);
      await expect(page.locator(".dab-sheet .dab-board").first()).toHaveCSS("border-width", "0px");
      return [...inGame, ...onSheet];
    };
    const builtIn = await tour(own.publish(files, "plain"));
    const copied = await tour(own.publish({ ...files, "templates/widget.css": WHOLE_COPY }));
    expect(copied).toEqual(builtIn);
  });
}

test("an owner's rules win, and the rest stay as they are built in", async ({ page, own }) => {
  const edits = `
    .dab-board { border-radius: 3px }
    .drawn .dab-stroke { stroke-width: 13 }
    .dab-score { font-weight: 300 }
    .dab-card { border-radius: 5px }
  `;
  const root = own.publish({ ...PAGES, "site.toml": 'title = "T"', "templates/widget.css": edits });
  const game = await Game.open(page, `${root}#position=1x1&mode=friend`);
  await game.playOut();
  await game.button("Menu").focus();
  await expect(game.board).toHaveCSS("border-radius", "3px");
  await expect(game.line("a1b1").locator(".dab-stroke")).toHaveCSS("stroke-width", "13px");
  await expect(game.root.locator(".dab-score").first()).toHaveCSS("font-weight", "300");
  await expect(game.root.locator(".dab-card")).toHaveCSS("border-radius", "5px");
  await expect(game.board).toHaveCSS("border-width", "1px");
  await expect(game.root.locator(".dab-layout")).toHaveCSS("display", "grid");
});
