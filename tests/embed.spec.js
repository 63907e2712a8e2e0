// The game inside another site's frame.
import { expect } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { startBlog } from "./support/listening.js";
import { block, test as base } from "./support/publishing.js";

const test = base.extend({
  framing: async ({ own }, use) => {
    const [blog, stranger] = [await startBlog(), await startBlog()];
    const root = own.publish({
      "site.toml": `title = "T"\n[analytics]\ngoogle = "G-A1"\n[embed]\nallow = ["${blog.origin}"]\n`,
      "content/index.md": block("game"),
      "content/privacy.md": block("privacy"),
      "content/board.md": `+++\nembed = true\n+++\nProse\n\n${block("game", 'size = "3x3"')}`,
    });
    await use({ blog, stranger, root });
    [blog, stranger].forEach((server) => server.stop());
  },
});

async function framedGame(page, { blog, root }, width) {
  await page.goto(`${blog.origin}/?width=${width}&src=${root}board/`);
  const game = new Game(page.frames()[1]);
  game.page = page;
  return game.ready();
}

for (const width of [300, 420, 800]) {
  test(`a game fits a frame of ${width} px on another origin, and plays`, async ({
    page,
    framing,
  }) => {
    const game = await framedGame(page, framing, width);
    const size = () => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ];
    expect(await page.frames()[1].evaluate(size)).toEqual([width, 600]);
    await game.playOut();
    await expect(game.button("Play again")).toBeInViewport();
    await expect(page.frames()[1].locator(".dab-consent, header")).toHaveCount(0);
  });
}

test("it plays when the frame's storage is blocked", async ({ page, framing }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  const game = await framedGame(page, framing, 420);
  await game.playOut();
  await expect(game.button("Play again")).toBeVisible();
});

test.describe("a sandbox", () => {
  test.use({ expectedErrors: /CORS|net::ERR_FAILED/ });

  test("says what it needs, and plays once it has that", async ({ page, framing }) => {
    const address = `${framing.blog.origin}/?src=${framing.root}board/&sandbox=allow-scripts`;
    await page.goto(address);
    await expect(page.frames()[1].getByRole("alert")).toContainText("allow-same-origin");
    await page.goto(`${address}+allow-same-origin`);
    await new Game(page.frames()[1]).ready();
  });
});

test.describe("refusals", () => {
  test.use({ expectedErrors: /frame-ancestors|X-Frame-Options/ });

  test("other pages, and other sites, get no frame", async ({ page, framing }) => {
    const { blog, stranger, root } = framing;
    for (const url of [`${blog.origin}/?src=${root}`, `${stranger.origin}/?src=${root}board/`]) {
      await page.goto(url);
      expect(page.frames()[1].url()).toMatch(/^chrome-error:/);
    }
  });
});

test("a frame erases its own games", async ({ page, framing }) => {
  const game = await framedGame(page, framing, 420);
  await game.draw("a1b1");
  const frame = page.frames()[1];
  await frame.getByText("kept in this frame").click();
  await expect(frame.locator(".dab-contents")).toContainText("1 saved game");
  for (const name of ["Erase", "Yes, erase"]) {
    await frame.getByRole("button", { name, exact: true }).click();
  }
  await expect(game.root).toHaveAttribute("data-position", "3x3");
  expect(await frame.evaluate(() => localStorage.length)).toBe(0);
});
