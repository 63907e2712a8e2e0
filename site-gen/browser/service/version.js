// Finds the version of the site that a page belongs to in the offline copy, and a file in that
// version.

/* exported fromVersion, unreachablePage, findVersion, revisionOf */
/* global fromCache, isHtml, storedVersions, ROOT -- from copy.js */

/** @type {(version: Version | undefined, url: string) => Promise<Response | undefined>} */
async function fromVersion(version = {}, url) {
  const address = url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  // Some hosts redirect from /About.html to /about.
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
 * Normalises an address, which can be written in any case, and with more or fewer characters
 * escaped.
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
 * Returns the site's 404 page with its notice that there is no network, in the language of the
 * address if it has one.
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
 * Returns the newest version that has the page with this revision. With no revision, it returns the
 * newest of all.
 * @param {string} [revision]
 */
async function findVersion(revision) {
  const isThatPage = (/** @type {string} */ key) => !revision || key.endsWith(`?${revision}`);
  return (await storedVersions()).find((one) => Object.values(one).some(isThatPage));
}

/**
 * Reads a page's revision from its HTML. Every page that the copy can hold has one, apart from the
 * 404 page. Throws if the download breaks off.
 * @param {Response | undefined} page
 */
async function revisionOf(page) {
  if (!page || !isHtml(page)) return undefined;
  const text = await page.clone().text();
  return text.match(/data-mark="?(\w+)/)?.[1];
}
