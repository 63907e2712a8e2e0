// The header on a phone, and the lists that lead around a page and its section.
import { expectAccessible } from "./support/axe.js";
import { expect } from "./support/fixtures.js";
import { test } from "./support/publishing.js";

test("on a phone the header is one row, however many entries it has", async ({ page, own }) => {
  const files = { "site.toml": 'title = "The Dots and Boxes Club of a Very Long Name"' };
  for (let number = 0; number < 12; number++) {
    files[`content/page-${number}.md`] = `+++\nnav = true\n+++\n# Page ${number}`;
  }
  const root = own.publish(files);
  const links = page.getByRole("navigation", { name: "Main" }).getByRole("link");
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(root);
    expect((await page.getByRole("banner").boundingBox()).height, `${width} px`).toBeLessThan(50);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expect(links).toHaveCount(0);
    await page.getByText("Menu").press("Enter");
    await expect(links).toHaveCount(12);
    await page.keyboard.press("Tab");
    await expect(links.first()).toBeFocused();
  }
  await expectAccessible(page, "the open menu");
});

test("a contents list is folded on a phone, and stays in the margin of a laptop", async ({
  page,
}) => {
  const contents = page.getByRole("navigation", { name: "On this page" });
  await page.goto("rules/");
  await contents.getByRole("link").last().click();
  await expect(page.locator(":target")).toBeInViewport();
  await expect(contents.getByRole("link").first()).toBeInViewport();
  const [list, main] = await Promise.all(
    [contents.getByRole("list"), page.getByRole("main")].map((part) => part.boundingBox()),
  );
  expect(list.x).toBeGreaterThanOrEqual(main.x + main.width);

  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("rules/");
  await expect(contents.getByRole("link")).toHaveCount(0);
  await contents.locator("summary").press("Enter");
  await contents.getByRole("link").nth(1).click();
  await expect(page.locator(":target").getByRole("link")).toBeInViewport();
});
