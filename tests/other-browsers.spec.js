// Old browsers, and those that rewrite the page.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

/** Misspells all that Chrome 97 does not know, so that this browser does not know it either. */
async function forgetNewCss(page) {
  const unknown = /(?<=\d)(?:[sd]vh|cqi)|(?<=:)has(?=\()|color-mix|container|scripting|text-wrap/g;
  await page.route("**/*.css", async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: css.replace(unknown, "$&x") });
  });
}

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [1366, 768],
]) {
  test(`with the CSS of Chrome 97, the game is laid out and plays, at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const game = await Game.open(page);
    const layout = () =>
      Promise.all([game.board, game.root.locator(".dab-side")].map((part) => part.boundingBox()));
    const inNewBrowser = await layout();
    await forgetNewCss(page);
    await Game.open(page);
    expect(await layout()).toEqual(inNewBrowser);
    await expect(game.button("Undo")).toHaveCSS("border-top-style", "solid");

    await game.button("Menu").click();
    const choice = (name) => game.root.locator("label", { hasText: name });
    await expect(choice("Medium")).toHaveCSS("border-color", "rgb(109, 40, 217)");
    await expect(choice("Hard")).toHaveCSS("border-color", "rgba(0, 0, 0, 0)");
    await page.keyboard.press("Tab");
    await expect(choice("Medium")).toHaveCSS("outline-style", "solid");
    await page.keyboard.press("Escape");
    await game.playOut();
    await game.fromMenu("Full screen");
    await expect(game.board).toBeInViewport({ ratio: 1 });
  });
}

const TOO_OLD = "This browser is too old for the game.";

function forbidCompilingAsChrome96() {
  delete Array.prototype.findLast;
  WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
}

for (const [lack, remove, message] of [
  ["an older JavaScript", () => delete Array.prototype.at, TOO_OLD],
  ["an older security policy", forbidCompilingAsChrome96, TOO_OLD],
  [
    "WebAssembly turned off",
    () => delete window.WebAssembly,
    "The game needs WebAssembly, which is blocked.",
  ],
]) {
  test(`a browser with ${lack} is told so, and not to reload`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("./");
    await expect(page.locator("[role=alert]")).toHaveText(message);
  });
}

test("a wasm file that arrives damaged is not blamed on the browser", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "<p>Sign in to this network" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Try reloading");
});

/** In the page: as Chrome's translator does, now and whenever new text appears. */
function translate() {
  const swapText = () => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(
      (text) => text.data.trim() && !text.parentElement.closest("font, svg"),
    )) {
      text.replaceWith(
        Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }),
      );
    }
  };
  swapText();
  new MutationObserver(swapText).observe(document.body, { subtree: true, childList: true });
}

test("under a page translator, the score, the turn and notices keep up", async ({ page }) => {
  const game = await Game.open(page, "./#position=2x1,a1b1,a1a2&mode=friend");
  await page.evaluate(translate);
  await expect(game.status).toHaveText("«P1’s turn»");
  await game.draw("a2b2");
  await expect(game.status).toHaveText("«P2’s turn»");
  await game.draw("b1b2");
  await expect(game.root.locator(".dab-score")).toHaveText(["«P1» «0»", "«P2» «1»"]);
  await expect(game.spoken).toContainText("«P2 drew b1b2");
  await game.button("«Hint»").click();
  await expect(game.root.locator(".dab-notice").first()).toContainText("«Hint: ");
  await game.playOut();
  await expect(game.root.locator(".dab-layout > .dab-buttons")).toHaveText(
    "«New game»«Undo»«Redo»«Review»",
  );
});
