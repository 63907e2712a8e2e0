// The service worker and its offline copy of the site.
import { WHOLE_BROWSER } from "./support/browser.js";
import { expect } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { duration, silence } from "./support/media.js";
import { copied } from "./support/offline-copy.js";
import { block, test } from "./support/publishing.js";

test.use({ serviceWorkers: "allow", expectedErrors: /net::ERR_|40[34]|50[03]/ });

const site = (edition, offline = true) => ({
  "site.toml": `title = "T"\noffline = ${offline}\n`,
  "content/index.md": `# Edition ${edition}\n${block("game")}`,
  "content/other.md": `# Other ${edition}\n`,
  "content/privacy.md": block("privacy"),
  // Each edition has a stylesheet and words of its own.
  "templates/site.css": `h1 { order: ${edition} }`,
  "locales/en.ftl": `button-hint = Hint ${edition}`,
});

const cut = (host, which = /./) =>
  (host.network.obstruct = (path, response) => which.test(path) && response.destroy());
const mend = (host) => (host.network.obstruct = () => false);

const cacheNames = (page) => page.evaluate(() => caches.keys());
const workers = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

async function expectEdition(page, edition, heading = "Edition") {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${heading} ${edition}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("order", String(edition));
}

/** Returns its root, once the offline copy is whole. */
async function visitFirstEdition(page, own, files = site(1)) {
  const root = own.publish(files);
  await Game.open(page, root);
  await copied(page, root);
  return root;
}

test(
  "after one visit, pages, Expert and puzzles work with no network, and it can be installed",
  WHOLE_BROWSER,
  async ({ page, context, host, baseURL }) => {
    await Game.open(page);
    await copied(page, baseURL);
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    cut(host);
    try {
      await page.reload();
      const game = await new Game(page).ready();
      await game.choose("Expert");
      await game.playOut();
      await expect(game.result).toContainText(/Otto wins|draw/);
      await expect(game.root.getByRole("alert")).toHaveCount(0);
      await page.goto("train/?from=a-link");
      await expect(page.getByRole("grid")).toBeVisible();
      await page.goto("rules");
      await expect(page).toHaveURL(/rules\/$/);
    } finally {
      mend(host);
    }
  },
);

test("the offline copy holds only the languages that were visited", async ({ page, own }) => {
  const root = await visitFirstEdition(page, own, {
    ...site(1),
    "site.toml": 'title = "T"\noffline = true\n[languages.de]\n[languages.fr]',
    "content/index.de.md": "# Start",
    "content/other.de.md": "# Andere",
    "content/other.fr.md": "# Autre",
  });
  const isKept = (path) =>
    page.evaluate(async (url) => {
      const copies = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(copies.map((copy) => copy.keys()));
      return requests.flat().some((request) => request.url.startsWith(url));
    }, `${root}${path}`);
  expect([await isKept("other/"), await isKept("de/")]).toEqual([true, false]);
  await page.goto(`${root}de/`);
  await expect.poll(() => isKept("de/other/")).toBe(true);
  expect([await isKept("other/"), await isKept("fr/")]).toEqual([true, false]);
});

test("an update leaves an open game alone, and a reload shows it", async ({
  page,
  context,
  own,
}) => {
  const root = own.publish(site(1));
  const game = await Game.open(page, root);
  await copied(page, root);
  await game.choose("Friend", "3×3");
  await game.draw("a1b1");

  own.publish(site(2));
  const second = await context.newPage();
  await second.goto(`${root}other/`);
  await expectEdition(second, 2, "Other");
  await copied(second, root, 2);

  await game.draw("b1c1");
  await game.button("Hint 1").click();
  await expect(game.spoken).toContainText("Proven");
  await expectEdition(page, 1);
  const oldStyles = await page.locator("link[href*='/site.']").evaluate((link) => link.href);
  expect(await page.evaluate(async (url) => (await fetch(url)).status, oldStyles)).toBe(200);

  cut(own);
  await page.reload();
  await expectEdition(page, 2);
  await expect(game.button("Hint 2")).toBeEnabled();
  expect(await (await game.ready()).position()).toBe("3x3 a1b1 b1c1");
});

test("a download that breaks off leaves the old copy whole, and goes on later", async ({
  page,
  own,
}) => {
  const root = await visitFirstEdition(page, own);
  own.publish(site(2));
  own.requests.length = 0;
  cut(own, /other/);
  await page.reload();
  await expectEdition(page, 2);
  await expect.poll(() => own.requests).toContain("/site/other/");
  cut(own);
  await page.reload();
  await expectEdition(page, 1);

  mend(own);
  await page.reload();
  await copied(page, root, 2);
  expect(own.requests.filter((path) => /engine|book|model\./.test(path))).toEqual([]);
});

/** Leaves some requests unanswered, and ends the service worker's wait for each at once. */
async function hang(page, own, isHanging) {
  // The page's clock does not govern a service worker.
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.timers = [];
    self.setTimeout = (task) => self.timers.push(task);
  });
  const fireTimers = () => self.timers.splice(0).forEach((task) => task());
  own.network.obstruct = (path) => {
    // The test may be over by the time that this runs.
    if (isHanging(path)) worker.evaluate(fireTimers).catch(() => {});
    return isHanging(path);
  };
}

test("a network that hangs is not waited for", async ({ page, own }) => {
  const root = await visitFirstEdition(page, own);
  await hang(page, own, () => true);
  await page.goto(`${root}other/`);
  await expectEdition(page, 1, "Other");
});

const withPicture = (edition) => ({
  ...site(edition),
  "content/other.md": `# Other ${edition}\n![A dot](dot.svg)`,
  "content/dot.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="${edition}" height="1"/>`,
});
const editionOfPicture = (page) => page.getByAltText("A dot").evaluate((img) => img.naturalWidth);

test("a page never gets a picture of another version", async ({ page, own }) => {
  const root = await visitFirstEdition(page, own, withPicture(1));
  own.publish(withPicture(2));

  cut(own, /other|offline\.json/);
  await page.goto(`${root}other/`);
  await expectEdition(page, 1, "Other");
  expect(await editionOfPicture(page)).toBe(1);

  cut(own, /dot\.svg|offline\.json/);
  await page.reload();
  await expectEdition(page, 2, "Other");
  expect(await editionOfPicture(page)).toBe(0);
});

test("nor is it kept waiting for one that the copy has", async ({ page, own }) => {
  const root = await visitFirstEdition(page, own, withPicture(1));
  await hang(page, own, (path) => path.endsWith("dot.svg"));
  await page.goto(`${root}other/`);
  expect(await editionOfPicture(page)).toBe(1);
});

test("a copied file that the host refuses costs only itself", async ({ page, own }) => {
  const root = own.publish({
    ...withPicture(1),
    "content/contact.md": "[Write](contact.php)",
    "content/contact.php": "",
  });
  own.network.obstruct = (path, response) => path.endsWith(".php") && response.writeHead(405).end();
  await Game.open(page, root);
  await copied(page, root);
  cut(own);
  await page.goto(`${root}other/`);
  expect(await editionOfPicture(page)).toBe(1);
});

test("a host that is busy for a moment leaves no hole in the copy", async ({ page, own }) => {
  const root = await visitFirstEdition(page, own, withPicture(1));
  own.publish(withPicture(2));
  own.requests.length = 0;
  own.network.obstruct = (path, response) =>
    path.endsWith("dot.svg") && response.writeHead(503).end();
  await page.reload();
  await expect.poll(() => own.requests).toContain("/site/dot.svg");
  own.requests.length = 0;
  cut(own);
  await page.goto(`${root}other/`);
  // The worker does its tasks in turn, so once it looks for the list, that update is over.
  await expect.poll(() => own.requests).toContain("/site/offline.json");
  await page.reload();
  expect(await editionOfPicture(page)).toBe(1);
});

test("a page that breaks off does not cost the copy", async ({ page, own }) => {
  const root = await visitFirstEdition(page, own);
  const sending = new Promise((resolve) => {
    own.network.obstruct = (path, response) => path.endsWith("other/") && (resolve(response), true);
  });
  const opening = page.goto(`${root}other/`, { waitUntil: "commit" });
  const response = await sending;
  response.writeHead(200, { "Content-Type": "text/html" }).write("<h1>Half</h1>");
  await opening;
  await expect(page.getByRole("heading")).toHaveText("Half");
  response.destroy();
  mend(own);
  own.requests.length = 0;
  own.publish(site(2));
  await page.goto(root);
  await copied(page, root, 2);
  expect(own.requests.filter((path) => /engine|book|model\./.test(path))).toEqual([]);
});

test("turning it off removes that site's worker and copy, and not its neighbour's", async ({
  page,
  own,
}) => {
  const roots = ["one", "two"].map((name, index) => own.publish(site(index + 1), name));
  for (const root of roots) {
    await Game.open(page, root);
    await copied(page, root);
  }
  expect(await cacheNames(page)).toEqual(["dots-and-boxes:/one/", "dots-and-boxes:/two/"]);
  own.publish(site(3, false), "one");
  await page.goto(roots[0]);
  await expectEdition(page, 3);
  await expect.poll(() => workers(page)).toBe(1);
  expect(await cacheNames(page)).toEqual(["dots-and-boxes:/two/"]);
  cut(own);
  await page.goto(roots[1]);
  await expectEdition(page, 2);
});

test("the worker also retires where a host answers 403 for a missing file", async ({
  page,
  own,
}) => {
  await visitFirstEdition(page, own);
  own.publish(site(2, false));
  own.network.obstruct = (path, response) =>
    path.includes("offline") && response.writeHead(403).end();
  await page.reload();
  await expect.poll(() => workers(page)).toBe(0);
  expect(await cacheNames(page)).toEqual([]);
});

test("the worker also retires where an upload has left the old list", async ({ page, own }) => {
  await visitFirstEdition(page, own);
  own.publish(site(2, false));
  own.network.obstruct = (path, response) => path.endsWith("offline.json") && response.end("{}");
  await page.reload();
  await expect.poll(() => workers(page)).toBe(0);
  expect(await cacheNames(page)).toEqual([]);
});

test("an address from which a host has dropped .html opens offline", async ({ page, own }) => {
  const root = own.publish({
    ...site(1),
    "content/other.md": "[Plain](plain.html)",
    "content/plain.html": "<h1>Plain</h1>",
  });
  await Game.open(page, root);
  await copied(page, root);
  cut(own);
  await page.goto(`${root}plain`);
  await expect(page.getByRole("heading")).toHaveText("Plain");
});

test("aliases, other spellings and unknown addresses are answered offline", async ({
  page,
  own,
}) => {
  const root = await visitFirstEdition(page, own, {
    ...site(1),
    "content/News.md": '+++\naliases = ["/old/", "/News.html"]\n+++\n# News',
  });
  cut(own);
  for (const path of ["old/", "News.html", "news/", "news"]) {
    await page.goto(root + path);
    await expect(page.getByRole("heading"), path).toHaveText("News");
  }
  expect((await page.goto(`${root}no/such/page/`)).status()).toBe(404);
  await expect(page.getByText("The site cannot be reached")).toBeVisible();
  await expect(page.getByRole("link", { name: "home page" })).toHaveAttribute("href", root);
  mend(own);
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Page not found");
  await expect(page.getByText("The site cannot be reached")).toBeHidden();
});

test("a sound plays offline, a part at a time", async ({ page, own }) => {
  const root = await visitFirstEdition(page, own, {
    ...site(1),
    "content/other.md": '<audio controls src="a.wav"></audio>',
    "content/a.wav": silence(),
  });
  cut(own);
  await page.goto(`${root}other/`);
  await expect.poll(() => duration(page)).toBe(1);
  const part = async (range) => {
    const response = await fetch("../a.wav", { headers: { Range: `bytes=${range}` } });
    return [response.status, response.headers.get("Content-Range"), await response.text()];
  };
  expect(await page.evaluate(part, "8-11")).toEqual([206, "bytes 8-11/8044", "WAVE"]);
  expect((await page.evaluate(part, "-4"))[1]).toBe("bytes 8040-8043/8044");
});

test("a host that answers 500 gives way to the copy", async ({ page, own }) => {
  const root = await visitFirstEdition(page, own);
  own.network.obstruct = (_, response) => response.writeHead(500).end();
  await page.goto(`${root}other/`);
  await expectEdition(page, 1, "Other");
});

test("nothing is copied before the board is ready, or under Save-Data", async ({ page, own }) => {
  const root = own.publish(site(1));
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
  );
  await page.goto(root, { waitUntil: "domcontentloaded" });
  const wasm = await held;
  expect(own.requests.filter((path) => path.includes("offline"))).toEqual([]);
  const starter = page.waitForResponse(/assets\/offline/);
  await wasm.continue();
  await page.evaluate((url) => import(url), (await starter).url());
  await page.waitForLoadState("load");
  expect([await workers(page), await cacheNames(page)]).toEqual([0, []]);
});

test("Erase says that it leaves the copy, and does", async ({ page, own }) => {
  const root = own.publish(site(1));
  await (await Game.open(page, root)).draw("a1b1");
  await copied(page, root);
  await page.goto(`${root}privacy/`);
  await expect(page.getByRole("main")).toContainText("“dots-and-boxes:”");
  await page.getByRole("button", { name: "Erase" }).click();
  await page.clock.runFor(600);
  await page.getByRole("button", { name: "Yes, erase" }).click();
  await expect(page.getByText("The offline copy of the site is left")).toBeVisible();
  expect(await cacheNames(page)).toEqual(["dots-and-boxes:/site/"]);
});
