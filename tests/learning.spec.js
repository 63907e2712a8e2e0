// Lessons, puzzles, hints and the review, used as a learner would use them.
import { expectAccessible } from "./support/axe.js";
import { expect, stored } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { puzzle, solve, test } from "./support/solving.js";

/** Stores what solving the page's puzzles would. The Rust tests solve every one of them. */
const markPuzzlesSolved = (page) =>
  page.locator(".dab-puzzle").evaluateAll((puzzles) => {
    for (const { dataset } of puzzles) {
      const key = `dots-and-boxes:/dots/:solved:${JSON.parse(dataset.widget).puzzle.id}`;
      localStorage.setItem(key, JSON.stringify({ v: 1, data: { solved_at: 1 } }));
    }
  });

test("How to play teaches by doing, and leads to the demo", async ({ page }) => {
  await page.goto("how-to-play/");
  const example = await new Game(page, 0, ".dab-walkthrough").ready();
  const task = example.root.locator(".now .dab-task");
  await example.line("a1b1").click();
  await page.clock.runFor(700);
  await expect(task).toContainText("Draw the fourth side");
  await example.line("b1b2").click();
  await example.line("b2b3").click();
  await expect(example.root.locator(".dab-notice")).toContainText("draw the dashed line, b1c1");
  await expectAccessible(page, "a wrong line");
  await example.line("b1c1").click();
  await page.clock.runFor(700);
  for (const line of ["b2c2", "b2b3", "a2a3"]) await example.line(line).click();
  await example.root.getByRole("link", { name: "Keep going" }).click();
  await expect(page.getByRole("heading", { name: "Try it" })).toBeInViewport();
});

test("a term opens its definition in place, and Escape returns to the term", async ({ page }) => {
  await page.goto("club/nimstring/");
  const [address, term] = [page.url(), page.locator("a.term").first()];
  await term.press("Enter");
  await expect(page.getByRole("dialog")).toBeFocused();
  await expect(page.getByRole("dialog").locator("p")).not.toBeEmpty();
  await expectAccessible(page, "a definition");
  await page.keyboard.press("Escape");
  await expect(term).toBeFocused();
  await term.click();
  await expect(page.getByRole("dialog")).toBeInViewport();
  await page.getByRole("heading", { level: 1 }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(page.url()).toBe(address);
});

for (const [course, lessons, onward] of [
  ["learn/", 8, /\/club\/$/],
  ["club/", 6, /\/train\/$/],
]) {
  test(`${course} can be finished, by following its progress`, async ({ page, bestLine }) => {
    await page.goto(course);
    for (let finished = 0; finished < lessons; finished++) {
      await expect(page.locator(".dab-headway p")).toHaveText(
        `${finished} of ${lessons} lessons finished`,
      );
      await page
        .getByRole("link", { name: finished ? "Next lesson" : "Start", exact: true })
        .click();
      await expect(
        page.getByText(`Lesson ${finished + 1} of ${lessons}`, { exact: true }),
      ).toBeVisible();
      await puzzle(page);
      const count = await page.locator(".dab-puzzle").count();
      expect([2, 3]).toContain(count);
      if (finished > 0) await markPuzzlesSolved(page);
      else for (let at = 0; at < count; at++) await solve(await puzzle(page, at), bestLine);
      await page.reload();
      await expect(page.locator(".dab-badge")).toHaveCount(count);
      await expect(page.getByRole("link", { name: /^Next: / })).toBeVisible();
      await page.goBack();
    }
    await expect(page.locator(".dab-badge", { hasText: "Finished" })).toHaveCount(lessons);
    await expectAccessible(page, "finished");
    await page.locator(".dab-headway a").click();
    await expect(page).toHaveURL(onward);
  });
}

test("Puzzles counts what is solved, and goes on to the next unsolved one", async ({
  page,
  bestLine,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("puzzles/");
  await solve(await puzzle(page, 4), bestLine);
  await expect(page.locator(".dab-headway p")).toHaveText("1 of 32 solved");
  await page.reload();
  await page.getByRole("link", { name: "Next unsolved" }).click();
  const next = await puzzle(page, 5);
  await expect(next.root).toBeFocused();
  await expect(next.board).toBeInViewport({ ratio: 1 });
});

test("on a phone, the solution waits on its key line and steps on in view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("learn/double-deal/");
  const widget = await puzzle(page, 1);
  const inView = async () => {
    await widget.settle();
    for (const part of [widget.board, widget.root.locator(".dab-controls")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  };
  await widget.doubleClick(widget.button("Show solution"));
  await inView();
  await expect(widget.line("e2e3")).toHaveClass("dab-line marked");
  await expect(widget.root.locator(".dab-explanation")).toContainText(
    "hand back the last two with e2e3",
  );
  await page.clock.runFor(1000);
  await widget.button("Next step").click();
  await inView();
  await expect(widget.root.locator(".dab-notice")).toHaveText(
    "Your line e2e3 hands back two to keep control.",
  );
});

test("the first puzzle and the last can be finished, with each wasm loaded once", async ({
  page,
  context,
  bestLine,
}) => {
  const wasm = [];
  context.on("request", (request) => /\.(wasm|bin)$/.test(request.url()) && wasm.push(request));
  await page.goto("puzzles/");
  const count = await page.locator(".dab-puzzle").count();
  expect(count).toBeGreaterThanOrEqual(30);
  await expect(page.locator(".dab-puzzle[data-position]")).toHaveCount(count);
  for (const index of [0, count - 1]) await solve(await puzzle(page, index), bestLine);
  const names = wasm.map((request) => request.url().match(/(\w+)\.\w+\.\w+$/)[1]);
  expect(names).toEqual(["widgets", "engine"]);
});

test("a run of boxes can be taken to its end, past the goal", async ({ page }) => {
  await page.goto("learn/claiming-boxes/");
  const widget = await puzzle(page, 0);
  await widget.draw("b1b2", "a2b2", "b2b3", "c2c3");
  await expect(widget.root.locator(".dab-notice")).toContainText("Finish your turn");
  await widget.draw("c2d2");
  await expect(widget.status).toHaveText("Solved!");
  expect(await widget.openLines()).toEqual([]);
});

test("a wrong line is refuted; then retry, hint and solution work by keyboard", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("learn/cheapest-sacrifice/");
  const widget = await puzzle(page, 0);
  const start = await widget.position();
  await widget.board.press("h");
  await expect(widget.spoken).toContainText("gives away only one. Proven best");
  await widget.draw(
    await widget.root.locator("[data-line]:not(.drawn, .marked)").last().getAttribute("data-line"),
  );
  await expect(widget.root.locator(".dab-notice")).toContainText(/Not that one\. \w+ costs \d box/);
  expect(await widget.openLines()).toEqual([]);
  await expectAccessible(page, "refuted");

  await widget.button("Show solution").press("Enter");
  await widget.settle();
  while ((await widget.openLines()).length > 0) {
    await page.keyboard.press("Enter");
    await widget.settle();
  }
  await expect(widget.spoken).toContainText("You win!");
  expect(await stored(page)).toEqual({});
  await widget.button("Retry").press("Enter");
  expect(await widget.position()).toBe(start);
  while (!(await widget.is("solved"))) {
    await page.keyboard.press("h");
    await expect(widget.spoken).toContainText("Hint:");
    await page.keyboard.press("Enter");
    await widget.settle();
  }
  await expectAccessible(page, "solved");
  await page.goto("privacy/");
  await expect(page.locator(".dab-contents")).toContainText("1 solved puzzle");
});

const OPENED =
  "./#position=3x3,a1b1,b1c1,c1d1,a2b2,b2c2,c2d2,a3b3,b3c3,d2d3,d3d4,a4b4,b4c4,c4d4,a1a2,b1b2";

test("the hint and the overlay explain the position", async ({ page }) => {
  const game = await Game.open(page, OPENED);
  await expect(game.board.locator(".dab-bands path")).toHaveCount(0);
  await game.fromMenu("Show chains");
  await expect(game.spoken).toHaveText("1 long chain, 0 loops, 0 safe lines.");
  await expect(game.board.getByRole("gridcell", { name: "in a chain of 6" })).toHaveCount(6);
  await game.button("Hint").click();
  await expect(game.spoken).toHaveText(
    "Hint: d1d2 hands back two to keep control. Proven best: with perfect play it wins 7–2.",
  );
  await expect(game.line("d1d2")).toHaveClass(/marked/);
  await expectAccessible(page, "hint and overlay");
});

test("the review names the line that lost, and play can resume from it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await Game.open(page, OPENED);
  const start = await game.position();
  await game.draw("c1c2", "d1d2", "a2a3");
  await game.button("Review").press("Enter");
  await expect(game.button("Back")).toBeFocused();
  await expect(game.root.locator(".dab-review")).toHaveAttribute("data-complete");
  await page.keyboard.press("Enter");
  await expect(game.spoken).toContainText("Line 15 is next.");
  await game
    .button("Line 16: You drew c1c2, which cost 4 boxes and lost the game. d1d2 was better.")
    .press("Enter");
  await expect(game.line("d1d2")).toHaveClass(/marked/);
  await expect(game.line("c1c2")).toHaveClass(/played/);
  await expectAccessible(page, "review");
  await game.button("Try again from here").press("Enter");
  expect(await game.position()).toBe(start);
});

test("on a phone the review opens on its findings, and does not shift as they come in", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const game = await Game.open(page);
  const engine = new Promise((resolve) => page.route("**/engine*.wasm", resolve));
  await game.playOut();
  await game.button("Review").click();
  const places = () =>
    game.root
      .locator(".dab-board, .dab-review > *, .dab-findings > *")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  const before = await places();
  await (await engine).continue();
  await expect(game.root.locator(".dab-review")).toHaveAttribute("data-complete", "", {
    timeout: 90_000,
  });
  expect(await places()).toEqual(before);
  await expect(game.root.locator(".dab-step")).toContainText("was better");
  for (const part of [game.board, game.root.locator(".dab-findings")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("on a phone a mistake brings the board into view, and leaving the review keeps the focus", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 560 });
  const game = await Game.open(page, OPENED);
  await game.draw("c1c2", "d1d2", "a2a3");
  await game.button("Review").click();
  await game.root.locator(".decisive").click();
  await expect(game.board).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("u");
  await expect(game.board).toBeFocused();
  await page.keyboard.press("t");
  await expect(game.root.locator(".dab-notice").first()).toHaveText("No box has three sides.");
});

test("in print, puzzles are black and white, with no controls", async ({ page }) => {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await page.goto("puzzles/");
  const widget = await puzzle(page, 0);
  await expect(page.locator(".masthead")).toBeHidden();
  await expect(widget.button("Hint")).toBeHidden();
  await expect(widget.root.locator(".drawn .dab-stroke").first()).toHaveCSS(
    "stroke",
    "rgb(0, 0, 0)",
  );
  await expect(widget.root.locator(".dab-box.teal rect").first()).toHaveCSS(
    "fill",
    "rgb(255, 255, 255)",
  );
});

test("a puzzle prints as it was set, whatever has been tried", async ({ page }) => {
  await page.goto("learn/double-deal/");
  const widget = await puzzle(page, 1);
  const asSet = await widget.root.locator(".drawn").count();
  await widget.draw("b1b2");
  await widget.button("Hint").click();
  await expect(widget.root.locator(".marked")).toHaveCount(1);
  await page.emulateMedia({ media: "print" });
  await expect(widget.board).toBeHidden();
  const board = widget.root.locator(".dab-board:visible");
  await expect(board.locator(".dab-line")).toHaveCount(asSet);
  await expect(board.locator(".marked")).toHaveCount(0);
});
