// A browser that played release 1's real build, in release-1-build/, meets today's at the same
// address.
import { join } from "node:path";
import { repo } from "./support/build-sites.js";
import { expect, openTab, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { erase, exportFile, importFile } from "./support/privacy.js";

async function openRelease1(context) {
  const tab = await openTab(context, 1);
  await tab.route("**/dots/**", (route) => {
    const file = new URL(route.request().url()).pathname
      .replace("/dots/", "")
      .replace(/(^|\/)$/, "$1index.html");
    return route.fulfill({ path: join(repo, "tests/release-1-build", file) });
  });
  const game = await Game.open(tab);
  await expect(game.root).not.toHaveAttribute("data-game");
  return game;
}

test("all that release 1 stored or exported opens whole", async ({ page, context }) => {
  const old = await openRelease1(context);
  await old.choose("3×3", "Hard");
  await old.playOut();
  const positions = [];
  for (const first of ["a1b1", "c3d3"]) {
    await old.button("New game").click();
    await old.draw(first);
    positions.unshift(await old.position());
  }
  await (await Game.open(old.page, "./#position=2x2,a1b1")).draw("b1c1");
  const linked = await old.position();
  const file = await exportFile(old.page);
  await old.page.close();

  for (const isImported of [false, true]) {
    if (isImported) {
      await erase(page);
      await importFile(page, file, "Imported 1 result, 3 saved games and your settings.");
    }
    const game = await Game.open(page);
    await expect(game.root).toContainText("3×3 · Hard");
    await expect(game.figure("Played")).toHaveText("1");
    expect(await game.position()).toBe(positions[0]);
    await game.fromMenu("Bring back last game");
    expect(await game.position()).toBe(positions[1]);
    await page.goto("./#position=2x2,a1b1");
    await expect(game.root).toHaveAttribute("data-position", linked);
  }
});

test("beside a window of release 1, a game is followed, and counts once if both finish it", async ({
  page,
  context,
}) => {
  const old = await openRelease1(context);
  await old.choose("3×3");
  await old.draw("a1b1");
  const game = await Game.open(page);
  await old.draw((await old.openLines())[0]);
  await expect(game.root).toHaveAttribute("data-position", await old.position());

  await game.playOut(async () => (await game.openLines()).at(-1));
  await expect(game.figure("Played")).toHaveText("1");
  await old.playOut();
  await expect(old.figure("Played")).toHaveText("1");
  await page.reload();
  await expect(game.figure("Played")).toHaveText("1");
});
