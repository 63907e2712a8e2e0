// Visit counting: nothing is sent before a yes, and a no stops it in every window.
import { expectAccessible } from "./support/axe.js";
import { expect, openTab, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

/** Stands in for Google's script: it sets cookies where it is told to, and reports all that the page told it. */
function google() {
  const [, id, config] = window.dataLayer.find(([command]) => command === "config");
  const domain = config.cookie_domain === "none" ? "" : `domain=${location.hostname}`;
  for (const name of ["_ga", `_ga_${id.slice(2)}`])
    document.cookie = `${name}=1; max-age=9999; path=${config.cookie_path ?? "/"}; ${domain}`;
  window.isCounting = () => !window[`ga-disable-${id}`];
  fetch("https://region1.google-analytics.com/g/collect", {
    method: "POST",
    body: JSON.stringify(window.dataLayer),
  });
}

const answer = (page, name) => page.getByRole("button", { name, exact: true }).click();
const isCounting = (page) => page.evaluate(() => window.isCounting?.() ?? false);

async function agree(page, path) {
  await page.goto(path);
  await answer(page, "Yes, count me");
  await expect.poll(() => isCounting(page)).toBe(true);
}

async function interceptGoogle(page) {
  const requests = [];
  const report = `(${google})()`;
  await page.route(/google/, (route) => {
    requests.push(
      `${route.request().url()} ${route.request().headers().referer} ${route.request().postData()}`,
    );
    return route.fulfill({
      body: report,
      contentType: "text/javascript",
      headers: { "Access-Control-Allow-Origin": "*" },
    });
  });
  return requests;
}

test("Google loads only after a yes, and gets no query, fragment or move", async ({
  page,
  host,
}) => {
  const requests = await interceptGoogle(page);
  const game = await Game.open(page, "/counted/?secret=1#position=3x3,b2c2");
  await game.draw("a1b1");
  await expectAccessible(page, "the question");
  expect(requests).toEqual([]);
  await page.getByRole("button", { name: "Yes, count me" }).click();
  await expect.poll(() => requests.length).toBe(2);
  expect(requests[1]).toContain(`"page_location":"${host.origin}/counted/"`);
  await page.getByRole("main").getByRole("link", { name: "Privacy" }).click();
  await expect.poll(() => requests.length).toBe(4);
  expect(requests.join()).not.toMatch(/secret|position|b2c2|a1b1/);

  await page.getByRole("button", { name: "Change my answer" }).click();
  await page.getByRole("button", { name: "No, thanks" }).click();
  await Game.open(page, "/counted/");
  await expect(page.locator(".dab-consent, script[src*=google]")).toHaveCount(0);
});

test("under Global Privacy Control, nobody is asked or counted, even after an earlier yes", async ({
  page,
}) => {
  const requests = await interceptGoogle(page);
  await page.addInitScript(() => {
    navigator.globalPrivacyControl = true;
    localStorage.setItem("dots-and-boxes:/counted/:consent", '{"v":1,"data":true}');
  });
  await Game.open(page, "/counted/");
  await expect(page.locator(".dab-consent, script[src*=google]")).toHaveCount(0);
  expect(requests).toEqual([]);
});

test("the policy lets an owner's own inline styles and scripts run", async ({ page }) => {
  await page.goto("/counted/raw/");
  await expect(page).toHaveTitle("Ran &amp; done");
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(page.locator("#p")).toHaveCSS("color", "rgb(4, 5, 6)");
});

for (const [how, buttons] of [
  ["No", ["Change my answer", "No, thanks"]],
  ["Erase", ["Erase", "Yes, erase"]],
]) {
  test(`${how} stops the counting on that page and removes the cookies, also those set for the whole domain`, async ({
    page,
    context,
  }) => {
    await interceptGoogle(page);
    await agree(page, "/counted/privacy/");
    await expect(page.locator(".dab-contents")).toHaveText(
      "Stored in this browser now: your answer about visit counting.",
    );
    const cookies = await context.cookies();
    expect(cookies.map(({ path }) => path)).toEqual(["/counted/", "/counted/"]);
    await context.addCookies(
      [...cookies, { ...cookies[0], name: "theirs" }].map((cookie) => ({ ...cookie, path: "/" })),
    );
    for (const name of buttons) await answer(page, name);
    expect([await isCounting(page), (await context.cookies()).map(({ name }) => name)]).toEqual([
      false,
      ["theirs"],
    ]);
  });
}

test("a page that missed a no does not count, and asks no more once it is shown", async ({
  page,
}) => {
  await interceptGoogle(page);
  await agree(page, "/counted/");
  // As for a page that Back restores: its storage has changed, and it got no event.
  await page.evaluate(() =>
    localStorage.setItem("dots-and-boxes:/counted/:consent", '{"v":1,"data":false}'),
  );
  expect(await isCounting(page)).toBe(false);
  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
  );
  expect(await page.context().cookies()).toEqual([]);
});

test("an answer in one tab takes the question down in another", async ({ page, context }) => {
  const other = await openTab(context, 1);
  await other.goto("/counted/");
  await expect(other.locator(".dab-consent")).toBeVisible();
  await page.goto("/counted/");
  await answer(page, "No, thanks");
  await expect(other.locator(".dab-consent")).toHaveCount(0);
});

test("with storage full, a no still ends a yes", async ({ page }) => {
  const requests = await interceptGoogle(page);
  await agree(page, "/counted/privacy/");
  await expect.poll(() => requests.length).toBe(2);
  await page.evaluate(
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  );
  for (const name of ["Change my answer", "No, thanks"]) await answer(page, name);
  await expect(page.locator(".dab-consent")).toHaveCount(0);
  await Game.open(page, "/counted/");
  expect([requests.length, await isCounting(page)]).toEqual([2, false]);
});

test.describe(() => {
  test.use({ expectedErrors: /status of 404/ });

  test("neither the 404 page nor the page after it sends an address that was not found", async ({
    page,
  }) => {
    const requests = await interceptGoogle(page);
    await agree(page, "/counted/secret%23position=3x3,b2c2");
    await page.getByRole("link", { name: "home page" }).click();
    await expect.poll(() => requests.length).toBe(4);
    expect(requests[1]).toContain("/counted/404.html");
    expect(requests.join()).not.toMatch(/secret|position|b2c2/);
  });
});
