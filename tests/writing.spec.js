// Formulas and code blocks, on the site in sites/writing.
import { expectAccessibleInBothSchemes } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

for (const path of ["/writing/", "/writing/code/"]) {
  test(`${path} is accessible and fits a phone`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(path);
    await expect(page.locator(".dab-loading")).toHaveCount(0);
    await expectAccessibleInBothSchemes(page, path);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("a live puzzle draws its formulas, and speaks them as text", async ({ page }) => {
  await page.goto("/writing/");
  const puzzle = await new Game(page, 0, ".dab-puzzle").ready();
  const kindOf = (selector) => puzzle.root.locator(selector).evaluate((one) => one.namespaceURI);
  expect(await kindOf("mfrac")).toContain("MathML");
  expect(await kindOf("mtext > b")).toContain("xhtml");
  await puzzle.button("Show solution").click();
  const power = puzzle.root.locator(".dab-explanation msup");
  await expect(power).toHaveCSS("color", "rgb(0, 128, 128)");
  await expect(puzzle.spoken).toContainText("Hand back 2¹ boxes.");
});

test("the keyboard copies code, and the button says so for a while", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/writing/code/");
  const block = page.locator(".code-block").last();
  await block.locator("pre").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(block.getByRole("button")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("plain <text>");
  await page.clock.runFor(2000);
  await expect(block.getByRole("button")).toHaveText("Copy");
});

test("the button says when the browser refuses to copy", async ({ page }) => {
  await page.addInitScript(
    () => (navigator.clipboard.writeText = () => Promise.reject(new Error())),
  );
  await page.goto("/writing/code/");
  await page.locator(".code-copy").first().click();
  await expect(page.locator(".code-copy").first()).toHaveText("Not copied");
});

test("with no clipboard there is no button, and the page lies the same", async ({ page }) => {
  const places = () =>
    page
      .locator("pre, footer")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await page.goto("/writing/code/");
  await expect(page.locator(".code-copy")).toHaveCount(6);
  const withButtons = await places();
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.reload();
  await expect(page.locator(".code-copy")).toHaveCount(0);
  expect(await places()).toEqual(withButtons);
});
