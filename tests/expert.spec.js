import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

function fetched(context) {
  const names = [];
  context.on("request", (request) =>
    names.push(...(request.url().match(/worker|book|\.wasm/) ?? [])),
  );
  return names;
}

async function drawAndWait(game, line) {
  await game.line(line).click();
  await game.waitForTurn();
}

test("Expert does not lose a whole 4×4 game, and has statistics of its own", async ({
  page,
  context,
}) => {
  const names = fetched(context);
  const game = await Game.open(page);
  await game.choose("Expert");
  expect(names).toEqual([".wasm"]);
  await game.playOut(undefined, (line) => drawAndWait(game, line));
  await expect(game.status).toHaveText(/CPU wins|draw/);
  await expect(game.root).toContainText("4×4 · Expert");
  await expect(game.figure("Played")).toHaveText("1");
  await expect(game.root.getByRole("alert")).toHaveCount(0);
  // The second wasm is the engine's. It comes with the other two, in any order.
  expect(names.toSorted()).toEqual([".wasm", ".wasm", "book", "worker"]);
  await game.choose("Hard");
  await expect(game.figure("Played")).toHaveText("0");
});

test("Undo and New game end the thinking worker, and other sizes fetch no book", async ({
  page,
  context,
}) => {
  const names = fetched(context);
  // The first two workers never answer, and the clock stands, so they are still thinking however
  // slow the test is.
  await page.route(
    "**/worker.*.js",
    (route) => route.fulfill({ contentType: "text/javascript", body: "onmessage = () => {}" }),
    { times: 2 },
  );
  const game = await Game.open(page);
  await game.choose("Expert", "5×5");
  await game.freeze();
  for (const name of ["Undo", "New game"]) {
    const [worker] = await Promise.all([page.waitForEvent("worker"), game.line("a1b1").click()]);
    await expect(game.status).toHaveText("CPU is thinking");
    await Promise.all([worker.waitForEvent("close"), game.button(name).click()]);
    expect(await game.position()).toBe("5x5");
  }
  await page.clock.resume();
  await drawAndWait(game, "a1b1");
  expect(await game.moves()).toHaveLength(2);
  expect(names).not.toContain("book");
});

test.describe(() => {
  test.use({ expectedErrors: /404|worker/ });

  for (const file of ["worker.*.js", "book.*.bin"]) {
    test(`without ${file}, Expert plays on and says so`, async ({ page, context }) => {
      await context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
      const game = await Game.open(page);
      await game.choose("Expert");
      await drawAndWait(game, "a1b1");
      await expect(game.root.getByRole("alert")).toContainText("could not load");
      expect(await game.moves()).toHaveLength(2);
    });
  }
});
