// Waits for the service worker to finish copying a site.
import { expect } from "@playwright/test";

/** Waits until the copy of the site at `root` holds so many whole versions. */
export async function copied(page, root, count = 1) {
  const held = async (root) =>
    (await (await caches.match(`${root}offline.json?history`))?.json())?.length;
  await expect.poll(() => page.evaluate(held, root), { timeout: 60_000 }).toBe(count);
}
