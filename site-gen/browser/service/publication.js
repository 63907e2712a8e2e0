// Finds a page's own publication in the copy, and a file in that.

import { fromCache, isHtml, publications } from "./copy.js";

/** @typedef {import("./copy.js").Publication} Publication */

/** @type {(publication: Publication | undefined, url: string) => Promise<Response | undefined>} */
export async function fromPublication(publication = {}, url) {
  const address = url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  // Some hosts send visitors on from /about.html to /about.
  const name = publication[address] ?? publication[`${address}.html`];
  if (name) return fromCache(name);
  return `${address}/` in publication ? Response.redirect(`${address}/`) : undefined;
}

/**
 * The newest one that has the page with that mark. For a page with none, the newest of all.
 * @param {string} [mark]
 */
export async function publicationOf(mark) {
  const isThatPage = (/** @type {string} */ name) => !mark || name.endsWith(`?${mark}`);
  return (await publications()).find((one) => Object.values(one).some(isThatPage));
}

/**
 * Every page that the copy can hold has a mark. Throws if the page breaks off.
 * @param {Response | undefined} page
 */
export async function markOf(page) {
  if (!page || !isHtml(page)) return undefined;
  const text = await page.clone().text();
  return text.match(/data-mark="?(\w+)/)?.[1];
}
