// The engine's parts, when they are slow or never come.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

test.use({ expectedErrors: /404|worker/ });

/** How long the page waits for a part of the engine. */
const PATIENCE_MS = 5000;

/**
 * Holds requests for `file`, and moves the clock past the wait for the first so many. `recover` lets
 * later ones through.
 */
async function hang(context, file, waitsToSkip = Infinity) {
  const held = [];
  let isHanging = true;
  await context.route(`**/${file}`, (route) => {
    if (!isHanging) return route.continue();
    if (held.push(route) <= waitsToSkip) return context.clock.fastForward(PATIENCE_MS);
  });
  return { held, recover: () => (isHanging = false) };
}

const drawAny = async (game) => game.draw((await game.openLines())[0]);

for (const file of ["worker.*.js", "book.*.bin", "engine.*.wasm", "engine.*.js"]) {
  test(`while ${file} hangs Expert plays on, and the warning ends when it comes`, async ({
    page,
    context,
  }) => {
    const { held, recover } = await hang(context, file);
    const game = await Game.open(page);
    const warning = game.root.getByRole("alert");
    await game.choose("Expert");
    await drawAny(game);
    await expect(warning).toContainText("thinking less");
    expect(await game.moves()).toHaveLength(2);

    recover();
    await Promise.all(held.map((route) => route.continue().catch(() => {})));
    await expect(async () => {
      await game.button("Undo").click();
      await drawAny(game);
      expect(await warning.count()).toBe(0);
    }).toPass();
  });
}

test("a worker that hangs is waited for once, and is tried again later", async ({
  page,
  context,
}) => {
  const { recover } = await hang(context, "worker.*.js", 1);
  const game = await Game.open(page);
  // Small enough to be solved while the clock stands.
  await game.choose("Expert", "3×3");
  await drawAny(game);
  await game.freeze();
  await game.line((await game.openLines())[0]).click();
  await page.clock.runFor(1000);
  // However often this is polled, its steps add up to less than a second wait would take.
  await expect.poll(() => page.clock.runFor(50).then(game.moves)).toHaveLength(4);

  await game.unfreeze();
  recover();
  await page.clock.fastForward(60_000);
  await expect(async () => {
    await game.button("Undo").click();
    await drawAny(game);
    expect(await game.root.getByRole("alert").count()).toBe(0);
  }).toPass();
});

test("with no engine at all, a hint says so, and Easy carries no warning", async ({
  page,
  context,
}) => {
  await context.route("**/engine.*.wasm", (route) => route.fulfill({ status: 404 }));
  const game = await Game.open(page);
  await game.choose("Expert");
  await drawAny(game);
  await expect(game.root.getByRole("alert")).toContainText("could not load");
  await game.choose("Easy");
  await game.button("Hint").click();
  await expect(game.spoken).toHaveText(
    /a third side\. Not proven: part of the engine could not load\.$/,
  );
  await expect(game.root.getByRole("alert")).toHaveCount(0);
});
