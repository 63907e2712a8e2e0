// Finds a page's own publication in the copy, and a file in that.

/* exported fromVersion, unreachablePage, findVersion, revisionOf */
/* global fromCache, isHtml, storedVersions, ROOT -- from copy.js */

/** @type {(version: Version | undefined, url: string) => Promise<Response | undefined>} */
async function fromVersion(version = {}, url) {
  const address = url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  // Some hosts send visitors on from /About.html to /about.
  const key = cacheKeyIn(version, address) ?? cacheKeyIn(version, `${address}.html`);
  if (key) return fromCache(key);
  return cacheKeyIn(version, `${address}/`) ? Response.redirect(`${address}/`) : undefined;
}

/** @type {(version: Version, address: string) => string | undefined} */
function cacheKeyIn(version, address) {
  if (address in version) return version[address];
  const wanted = normalise(address);
  return Object.entries(version).find(([other]) => normalise(other) === wanted)?.[1];
}

/**
 * One address can be written in any case, and with more or fewer of its signs escaped.
 * @param {string} address
 */
function normalise(address) {
  try {
    return decodeURIComponent(address).toLowerCase();
  } catch {
    return address;
  }
}

/**
 * The site's 404 page, in the language of the address if it has one, saying that there is no network.
 * @type {(version: Version | undefined, url: string) => Promise<Response | undefined>}
 */
async function unreachablePage(version, url) {
  const [folder] = url.slice(ROOT.length).split(/[/?#]/);
  const inLanguage = await fromVersion(version, `${ROOT}${folder}/404.html`);
  const page = inLanguage ?? (await fromVersion(version, `${ROOT}404.html`));
  const text = (await page?.text())?.replace("hidden data-unreachable", "");
  return page && new Response(text, { status: 404, headers: page.headers });
}

/**
 * The newest one that has the page with that mark. For a page with none, the newest of all.
 * @param {string} [revision]
 */
async function findVersion(revision) {
  const isThatPage = (/** @type {string} */ key) => !revision || key.endsWith(`?${revision}`);
  return (await storedVersions()).find((one) => Object.values(one).some(isThatPage));
}

/**
 * Every page that the copy can hold has a mark. Throws if the page breaks off.
 * @param {Response | undefined} page
 */
async function revisionOf(page) {
  if (!page || !isHtml(page)) return undefined;
  const text = await page.clone().text();
  return text.match(/data-mark="?(\w+)/)?.[1];
}
