import { expectAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

/** Answers for Google, with a script that reports all that the page told it. */
async function interceptGoogle(page) {
  const requests = [];
  const report = `fetch("https://region1.google-analytics.com/g/collect", { method: "POST", body: JSON.stringify(dataLayer) })`;
  await page.route(/google/, (route) => {
    requests.push(`${route.request().url()} ${route.request().headers().referer} ${route.request().postData()}`);
    return route.fulfill({ body: report, contentType: "text/javascript", headers: { "Access-Control-Allow-Origin": "*" } });
  });
  return requests;
}

test("Google loads only after a yes, and gets no query, fragment or move", async ({ page, host }) => {
  const requests = await interceptGoogle(page);
  const game = await Game.open(page, "/counted/?secret=1#position=3x3,b2c2");
  await game.draw("a1b1");
  await expectAccessible(page, "the question");
  expect(requests).toEqual([]);
  await page.getByRole("button", { name: "Yes, count me" }).click();
  await expect.poll(() => requests.length).toBe(2);
  expect(requests[1]).toContain(`"page_location":"${host.origin}/counted/"`);
  await page.getByRole("link", { name: "Privacy" }).click();
  await expect.poll(() => requests.length).toBe(4);
  expect(requests.join()).not.toMatch(/secret|position|b2c2|a1b1/);

  await page.getByRole("button", { name: "Change my answer" }).click();
  await page.getByRole("button", { name: "No, thanks" }).click();
  await Game.open(page, "/counted/");
  await expect(page.locator(".dab-consent, script[src*=google]")).toHaveCount(0);
});

test("under Global Privacy Control, nobody is asked or counted, even after an earlier yes", async ({ page }) => {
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
