// Live games between separate browser profiles, through Mosquitto and through the preview's relay.
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { expectAccessibleInBothSchemes } from "./support/axe.js";
import { siteGen } from "./support/build-sites.js";
import { expect } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { startBlog } from "./support/listening.js";
import { LivePlayer, liveSite, playOut, takeTurn } from "./support/live.js";
import { startMosquitto } from "./support/mosquitto.js";
import { test as base } from "./support/publishing.js";

const PHONE = { width: 320, height: 568 };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  broker: async ({}, use) => {
    const broker = await startMosquitto();
    await use(broker);
    await broker.remove();
  },
  site: ({ own, broker }, use) => use(own.publish(liveSite(`[live]\nrelay = "${broker.url}"`))),
  /** Returns a player with a profile of their own, and a list of the sockets that they open. */
  newPlayer: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (viewport) => {
      const context = await browser.newContext({ viewport });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(String(error.error())));
      const player = Object.assign(new LivePlayer(await context.newPage()), { sockets: [] });
      player.page.on("websocket", (socket) => player.sockets.push(socket.url()));
      return player;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  preview: async ({}, use, info) => {
    for (const [name, text] of Object.entries(liveSite(""))) {
      const path = info.outputPath("site", name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    const server = spawn(siteGen, ["serve", "--port", "0", "--root", info.outputPath("site")]);
    for await (const line of createInterface(server.stdout)) {
      const [url] = line.match(/http:\S+/) ?? [];
      if (url) {
        await use(url);
        break;
      }
    }
    server.kill();
  },
});

async function begin(site, newPlayer, board = "2x2") {
  const [ada, ben] = [await newPlayer(), await newPlayer()];
  await ada.page.goto(`${site}games/#invite=${board}`);
  await ada.root.getByLabel("Your name").fill("Ada");
  await ben.join(await ada.invitation(), "Ben");
  await expect(ada.present).toHaveText(["You connected", "Ben connected"]);
  return [ada, ben];
}

test("one invitation is enough for a whole game, its review and a rematch", async ({
  site,
  broker,
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer(), await newPlayer(PHONE)];
  const [requests, sent] = [[], []];
  ada.page.on("request", (request) => requests.push(request.url()));
  ben.page.on("websocket", (socket) => socket.on("framesent", (frame) => sent.push(frame.payload)));
  const home = await Game.open(ada.page, site);
  await home.choose("3×3");
  expect([ada.sockets, requests.filter((url) => url.includes("/live."))]).toEqual([[], []]);

  await home.root.getByRole("link", { name: "Play a friend" }).click();
  await expect(ada.root.getByRole("img", { name: "QR code of the invitation" })).toBeVisible();
  await expectAccessibleInBothSchemes(ada.page, "inviting");
  await ben.page.goto(await ada.invitation());
  await expect(ben.button("Join the game")).toBeInViewport();
  await expectAccessibleInBothSchemes(ben.page, "invited");
  expect(ben.sockets).toEqual([]);

  const name = "<b>Benjamin</b>";
  await ben.join(await ada.invitation(), name);
  await expect(ada.present).toHaveText(["You connected", `${name} connected`]);
  await takeTurn([ada, ben]);
  await expect(ben.spoken).toHaveText(/drew.*Your turn\./);
  await expect(ben.page).toHaveTitle("Your turn · My games · Club");
  await expect(ada.page).toHaveTitle("My games · Club");
  await playOut([ada, ben]);
  await expectAccessibleInBothSchemes(ben.page, "finished");
  expect(await ben.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(ben.sockets).toEqual([broker.url]);
  expect(Buffer.concat(sent).includes("Benjamin")).toBe(false);

  const finished = await ada.position();
  await ben.button("Play again").click();
  await ada.button("Review").click();
  await expect(home.root).toHaveAttribute("data-position", finished);
  await expect(home.root.locator(".dab-score")).toContainText([/P1|You/, name]);
  await ada.page.goBack();
  await ada.button("Play again").click();
  await expect(ben.page).toHaveTitle(/^Your turn/);
  await takeTurn([ada, ben]);
});

test("a game survives its broker's restart, with or without its messages", async ({
  site,
  broker,
  newPlayer,
}) => {
  const [ada, ben] = await begin(site, newPlayer);
  await takeTurn([ada, ben]);
  await broker.stop("SIGKILL");
  await ben.line("b2c2").click();
  await expect(ben.root).toContainText("The relay can’t be reached");
  await expect(ben.button("Copy link")).toBeVisible();
  await broker.start();
  await expect(ada.line("b2c2")).toHaveClass(/drawn/);

  // Ben leaves, Ada moves and leaves, and the broker restarts before he is back.
  await ben.page.goto(site);
  await expect(ada.present.last()).toHaveText("Ben away");
  await ada.line("a3b3").click();
  await ada.reload();
  await expect(ada.present.first()).toHaveText("You connected");
  await ada.page.goto(site);
  await broker.stop();
  await broker.start();
  await ben.page.goto(`${site}games/`);
  await ben.root.getByRole("link", { name: "Open" }).click();
  await expect(ben.root).toHaveAttribute("data-position", "2x2 a1b1 b2c2 a3b3");

  await ada.page.goBack();
  await expect(ben.present.last()).toHaveText("Ada connected");
  await playOut([ada, ben]);
});

test("players take back and resign, and a third person gets no seat", async ({
  site,
  newPlayer,
}) => {
  const [ada, ben] = await begin(site, newPlayer);
  await takeTurn([ada, ben]);
  const third = await newPlayer();
  await third.page.goto(ben.page.url());
  await third.button("Join the game").click();
  await expect(third.root).toContainText("Every seat in this game is taken.");

  await ada.button("Ask to take back").click();
  await ben.button("Allow it").click();
  await expect(ada.root).toHaveAttribute("data-position", "2x2");
  await ben.button("Resign").press("Enter");
  await ben.button("Yes, resign").press("Enter");
  await expect(ada.spoken).toHaveText("Ben resigned.");
});

test("four play through the preview, with no settings", async ({ preview, newPlayer }) => {
  const players = [await newPlayer()];
  await players[0].page.goto(`${preview}games/#invite=2x2`);
  await players[0].root.getByRole("combobox", { name: "Players" }).selectOption("4");
  for (const name of ["Ben", "Cy", "Di"]) {
    const friend = await newPlayer();
    // Browsers withhold this from a classroom's plain HTTP.
    await friend.page.addInitScript(() => delete Crypto.prototype.subtle);
    await friend.join(await players[0].invitation(), name);
    players.push(friend);
  }
  for (const { present } of players) await expect(present).toHaveText(Array(4).fill(/connected/));
  await takeTurn(players);
  await players[1].page.goto("about:blank");
  await expect(players[0].present.nth(1)).toHaveText("Ben away");
  await players[1].page.goBack();
  await expect(players[1].page).toHaveTitle(/^Your turn/);
  await playOut(players);
});

test("the preview's relay refuses a page of another site", async ({ preview, newPlayer }) => {
  const [{ page }, blog] = [await newPlayer(), await startBlog()];
  const opensFrom = async (address) => {
    await page.goto(address);
    return page.evaluate(
      (url) =>
        new Promise((resolve) => {
          const socket = new WebSocket(url, "mqtt");
          socket.onopen = socket.onerror = (event) => resolve(event.type === "open");
        }),
      `${preview.replace("http", "ws")}_site-gen/relay`,
    );
  };
  const results = [await opensFrom(preview), await opensFrom(`${blog.origin}/?src=about:blank`)];
  blog.stop();
  expect(results).toEqual([true, false]);
});
