// Expert in a real browser: its worker, its book, and thinking during the visitor's turn.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

function fetched(context) {
  const names = [];
  context.on("request", (request) =>
    names.push(...(request.url().match(/worker|book|model|\.wasm/) ?? [])),
  );
  return names;
}

test("Expert does not lose a whole 4×4 game, and has statistics of its own", async ({
  page,
  context,
}) => {
  const names = fetched(context);
  const game = await Game.open(page);
  await game.choose("Expert");
  expect(names).toEqual([".wasm"]);
  await game.playOut();
  await expect(game.result).toContainText(/Otto wins|draw/);
  await expect(game.root).toContainText("4×4 · Expert");
  await expect(game.figure("Played")).toHaveText("1");
  await expect(game.root.getByRole("alert")).toHaveCount(0);
  // The second wasm is the engine's. It comes with the other two, in any order.
  expect(names.toSorted()).toEqual([".wasm", ".wasm", "book", "worker"]);
  await game.choose("Hard");
  await expect(game.figure("Played")).toHaveCount(0);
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
    await expect(game.status).toHaveText("Otto is thinking");
    await Promise.all([worker.waitForEvent("close"), game.button(name).click()]);
    expect(await game.position()).toBe("5x5");
  }
  await game.unfreeze();
  await game.draw("a1b1");
  expect(await game.moves()).toHaveLength(2);
  expect(names).not.toContain("book");
  expect(names.filter((name) => name === "model")).toHaveLength(1);
});

test("a browser without vector instructions gets an engine without them", async ({ page }) => {
  const scalar = page.waitForResponse("**/engine-scalar.*.wasm");
  // Such a browser reports a compile error, as any browser does for these bytes.
  await page.route("**/engine.*.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "\0asm?" }),
  );
  const game = await Game.open(page);
  await game.choose("Expert", "5×5");
  await game.draw("a1b1");
  expect(await game.moves()).toHaveLength(2);
  await game.button("Hint").click();
  await expect(game.spoken).toHaveText(/this is an estimate: about \d+% to win\.$/);
  await expect(game.root.getByRole("alert")).toHaveCount(0);
  // This is the name of the feature, which the compiler lists in a file that uses it.
  expect((await (await scalar).body()).includes("simd128")).toBe(false);
});

test.describe(() => {
  test.use({ expectedErrors: /404|worker/ });

  for (const [file, size] of [
    ["worker.*.js", "4×4"],
    ["book.*.bin", "4×4"],
    ["model.*.bin", "5×5"],
  ]) {
    test(`without ${file}, Expert plays on and says so`, async ({ page, context }) => {
      await context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
      const game = await Game.open(page);
      await game.choose("Expert", size);
      await game.draw("a1b1");
      await expect(game.root.getByRole("alert")).toContainText("could not load");
      expect(await game.moves()).toHaveLength(2);
    });
  }
});

test("Expert thinks on the visitor's time, and rests when the page is hidden", async ({ page }) => {
  // Each slice of that thinking has a timer of its own.
  await page.route("**/worker.*.js", async (route) => {
    const script = await (await route.fetch()).text();
    const counting = `const plain = setTimeout; self.slices = 0;
      self.setTimeout = (task) => plain(() => (self.slices++, task()));
      self.rested = new Promise((done) => addEventListener("message", ({ data }) => data === "rest" && done(self.slices)));
      self.afterTimers = () => new Promise((done) => plain(() => plain(() => done(self.slices))));`;
    await route.fulfill({ contentType: "text/javascript", body: counting + script });
  });
  // Near enough to try for a proof, and far too large to find one.
  const opening =
    "d2d3,e2e3,d5e5,f5f6,a4b4,d1e1,e4e5,f3g3,c3c4,f6g6,f6f7,e7f7,b3b4,b4b5,a6a7,b1c1,c2d2,d6e6,d1d2,a7b7";
  const game = await Game.open(page, `./#position=6x6,${opening}`);
  await game.choose("Expert");
  const starting = page.waitForEvent("worker");
  await game.draw("g4g5");
  const worker = await starting;
  await expect.poll(() => worker.evaluate(() => self.slices)).toBeGreaterThan(3);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const atRest = await worker.evaluate(() => self.rested);
  expect(atRest).toBeLessThan(100);
  expect(await worker.evaluate(() => self.afterTimers())).toBe(atRest);
});
