// My games, and play by link.
import { expectAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const entries = (page) => page.locator(".dab-games > [data-game]");

test("a kept game is found, analysed, resumed and deleted", async ({ page }) => {
  const game = await Game.open(page);
  await game.draw("a1b1");
  const unfinished = await game.position();
  await game.choose("3×3");
  await game.playOut();
  const finished = await game.position();
  await game.root.getByRole("link", { name: "My games" }).click();
  await expect(entries(page)).toHaveText([
    /3×3 · Medium(Won|Lost): You \d, Mo \d.*20\d\d/,
    /4×4 · MediumYour turn/,
  ]);
  await expectAccessible(page, "archive");

  await entries(page).first().getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator(".dab-analysis")).toHaveAttribute("data-position", finished);
  await page.goBack();
  await game.doubleClick(page.getByRole("button", { name: "Delete 3×3 · Medium" }));
  await expect(entries(page)).toHaveCount(1);
  await page.clock.runFor(600);
  await page.getByRole("button", { name: "Resume" }).click();
  await expect(game.root).toHaveAttribute("data-position", unfinished);
});

test("with 10,000 games it shows twenty at a time", async ({ page }) => {
  await page.goto("faq/");
  await page.evaluate(() => {
    for (let number = 0; number < 10_000; number++) {
      const data = [`2x2;ph tc;${number ? "easy" : "hard"};AB;0;2;2;${1.7e12 + number};0;0;;;own`];
      localStorage.setItem(`dots-and-boxes:/dots/:play:${number}`, JSON.stringify({ v: 3, data }));
    }
  });
  await page.goto("games/");
  await page.getByRole("button", { name: "Older" }).click();
  await expect(page.locator(".dab-count")).toHaveText("Games 21 to 40 of 10000, newest first.");
  await page.getByLabel("Opponent").selectOption("Hard");
  await expect(entries(page)).toHaveText([/2×2 · Hard/]);
});

test("two separate profiles finish a game by links alone", async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const name = "<b>Ada</b> & é";
  const requests = [];
  const elsewhere = await browser.newContext({ baseURL, viewport: { width: 320, height: 568 } });
  for (const profile of [context, elsewhere])
    profile.on("request", (sent) => requests.push(sent.url()));
  // One has a share sheet, and the other only a clipboard.
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await elsewhere.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const pages = [page, await elsewhere.newPage()];
  const [ada, ben] = pages.map((page) => new Game(page, 0, ".dab-archive"));
  const lastSent = [() => navigator.clipboard.readText(), () => window.shared];

  const game = await Game.open(page);
  await game.choose("3×3");
  await game.button("Play a friend").click();
  await game.root.getByRole("link", { name: "Play a friend by link" }).click();
  await ada.root.getByLabel("Your name").fill(name);
  for (
    let side = 0;
    (await ada.openLines()).length + (await ben.openLines()).length > 0;
    side = 1 - side
  ) {
    const [player, friend] = side ? [ben, ada] : [ada, ben];
    while (await player.button("Send link").isDisabled()) {
      await player.line((await player.openLines())[0]).click();
    }
    await player.button("Send link").click();
    await expect.poll(() => player.page.evaluate(lastSent[side])).toBe(player.page.url());
    await friend.page.goto("faq/");
    await friend.page.goto(player.page.url());
    await expect(friend.root).toHaveAttribute("data-position", await player.position());
    await expect(friend.root.locator(".dab-note")).toContainText(" drew ");
  }
  expect(await ben.moves()).toHaveLength(24);
  await expect(ben.root.locator(".dab-score span")).toHaveText(["You", name]);
  await expectAccessible(ben.page, "by link");
  await ben.button("Back to my games").click();
  await expect(entries(ben.page)).toHaveText([/<b>Ada<\/b> & é, by link(Won|Lost)/]);
  expect(await ben.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(requests.filter((url) => /a1b1|Ada|game=/.test(url))).toEqual([]);
  await elsewhere.close();
});

test("several games by link show whose turn it is, and Back returns to the list", async ({
  page,
}) => {
  await page.goto("games/#game=0123456789abcdef&a=Ben&lines=4x4,a1b1");
  const posted = await new Game(page, 0, ".dab-archive").ready();
  await posted.button("Back to my games").click();
  await page.clock.runFor(600);
  await page.getByRole("link", { name: "Play a friend by link" }).click();
  await posted.line("c3d3").click();
  await page.reload();
  await expect(posted.root).toHaveAttribute("data-position", "4x4 c3d3");
  await page.goBack();
  await expect(entries(page)).toHaveText([
    /A friend, by linkSend your turn/,
    /Ben, by linkYour turn/,
  ]);
});

test("Enter held on Delete acts once, Undo is next, and Back keeps the page", async ({ page }) => {
  await page.goto("faq/");
  await page.evaluate(() => {
    for (let number = 0; number < 30; number++) {
      const data = [`2x2;ph tc;easy;AB;0;2;2;${1.7e12 + number};0;0;;;own`];
      localStorage.setItem(`dots-and-boxes:/dots/:play:${number}`, JSON.stringify({ v: 3, data }));
    }
  });
  await page.goto("games/");
  const count = page.locator(".dab-count");
  for (const place of [3, 7]) {
    await entries(page).nth(place).getByRole("button", { name: "Delete" }).focus();
    for (let repeats = 0; repeats < 16; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  }
  await expect(count).toContainText("of 28");
  await expectAccessible(page, "deleted");
  await page.keyboard.press("Tab");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(count).toContainText("of 29");
  await page.keyboard.press("Enter");
  await expect(count).toContainText("of 30");

  await page.getByRole("button", { name: "Older" }).click();
  await entries(page).first().getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator(".dab-analysis")).toHaveAttribute("data-position");
  await page.goBack();
  await expect(count).toContainText("Games 21 to 30");
});

test("a game by link and a shared position go along to another language", async ({ page }) => {
  for (const address of [
    "games/#game=0123456789abcdef&count=1&lines=4x4,a1b1",
    "./#position=4x4,a1b1",
  ]) {
    await page.goto(address);
    await expect(page.locator("[data-position]")).toHaveAttribute("data-position", "4x4 a1b1");
    await page.getByRole("link", { name: "Deutsch" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(page.locator("[data-position]")).toHaveAttribute("data-position", "4x4 a1b1");
  }
});
