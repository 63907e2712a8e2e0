// Visits each of the site's pages once, for all the checks that apply to every page.
import { expectAccessibleInBothSchemes } from "./support/axe.js";
import { expect, pagePaths, test } from "./support/fixtures.js";

/** The pages are known only once the site is built, so each test takes a share of them. */
const SHARES = 4;

async function expectOnlyNeededScripts(page, path) {
  const hasWidget = (await page.locator("[data-widget]").count()) > 0;
  const scripts = await page
    .locator("script:not([type$=json], [data-search])")
    .evaluateAll((all) => all.map((script) => script.src.match(/assets\/(\w+)/)?.[1]));
  // With no base_url, the 404 page cannot know where a script is.
  const ofPlainPage = path.endsWith("404.html") ? [] : ["offline"];
  const mayHaveTerms = hasWidget || (await page.locator("a.term").count()) > 0;
  expect(
    scripts.filter((name) => !(mayHaveTerms && name === "terms")),
    path,
  ).toEqual(hasWidget ? ["loader"] : ofPlainPage);
}

async function expectNoSidewaysScrollAtFourTimesZoom(page, path) {
  await page.setViewportSize({ width: 320, height: 256 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
}

async function expectNothingCutOffWithLargeText(page, path) {
  await page.setViewportSize({ width: 390, height: 664 });
  const tooNarrow = await page.evaluate(() => {
    document.documentElement.style.fontSize = "200%";
    return [...document.querySelectorAll("html, .dab-status")]
      .filter((part) => part.scrollWidth > part.clientWidth)
      .map((part) => part.className || part.tagName);
  });
  expect(tooNarrow, path).toEqual([]);
}

test.use({ reducedMotion: "reduce" });

for (let share = 0; share < SHARES; share++) {
  test(`pages are accessible, fit a phone and load only what they need (${share + 1} of ${SHARES})`, async ({
    page,
  }) => {
    const paths = pagePaths().filter((_, index) => index % SHARES === share);
    expect(paths.length).toBeGreaterThan(8);
    for (const path of paths) {
      await page.goto(path);
      await expect(page.locator(".dab-loading")).toHaveCount(0);
      await expectOnlyNeededScripts(page, path);
      // A translation has its original's markup, so one width is enough to check what differs.
      for (const width of /^\.\/(de|es|fr)\//.test(path) ? [320] : [1366, 320]) {
        await page.setViewportSize({ width, height: 768 });
        await expectAccessibleInBothSchemes(page, `${path} at ${width} px`);
      }
      await expectNoSidewaysScrollAtFourTimesZoom(page, path);
      await expectNothingCutOffWithLargeText(page, path);
    }
  });
}
