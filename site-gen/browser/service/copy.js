// The site's offline copy: one cache, in which a file's name includes the mark of its content. So
// several publications lie side by side, and a download that breaks off goes on where it stopped.

/* exported ROOT, fromCache, storedVersions, deleteCopy, storeVersion, isHtml */

/** @typedef {{ url: string, mark?: string, isPage?: boolean }} CachedFile A file of the site's list. */
/** @typedef {Record<string, string>} Version Each file's name in the cache, by its address. */

const ROOT = new URL("./", location.href).href;
const CACHE_NAME = `dots-and-boxes:${new URL(ROOT).pathname}`;
/** Holds the publications that are whole, newest first. */
const VERSIONS_KEY = `${ROOT}offline.json?history`;

/** @param {CachedFile} file */
const addressOf = ({ url }) => new URL(url, ROOT).href;

/** @param {CachedFile} file */
const cacheKeyOf = (file) => addressOf(file) + (file.mark ? `?${file.mark}` : "");

/** @param {string} key */
const fromCache = (key) =>
  caches.match(key, { cacheName: CACHE_NAME, ignoreVary: true }).catch(() => undefined);

/** @returns {Promise<Version[]>} */
async function storedVersions() {
  return (await fromCache(VERSIONS_KEY))?.json() ?? [];
}

const deleteCopy = () => caches.delete(CACHE_NAME);

/**
 * Pages come from a publication only once all of it is here. Throws if it is not.
 * @param {CachedFile[]} files
 * @param {number} maxVersions How many publications to keep, for the pages that are still open.
 */
async function storeVersion(files, maxVersions) {
  const cache = await caches.open(CACHE_NAME);
  const cached = new Set((await cache.keys()).map((request) => request.url));
  /** @type {Version} */
  const newest = {};
  for (const file of files) {
    const key = cacheKeyOf(file);
    const response = cached.has(key) ? undefined : await download(file);
    if (response) await cache.put(key, response);
    if (response || cached.has(key)) newest[addressOf(file)] = key;
  }
  const isOther = (/** @type {Version} */ one) => JSON.stringify(one) !== JSON.stringify(newest);
  const versions = [newest, ...(await storedVersions()).filter(isOther)].slice(0, maxVersions);
  await cache.put(VERSIONS_KEY, new Response(JSON.stringify(versions)));
  const wanted = new Set([VERSIONS_KEY, ...versions.flatMap(Object.values)]);
  for (const key of cached) if (!wanted.has(key)) await cache.delete(key, { ignoreVary: true });
}

/**
 * @param {CachedFile} file
 * @returns {Promise<Response | undefined>} Nothing for a copied file that the host holds back.
 */
async function download(file) {
  const response = await fetch(addressOf(file), { cache: file.mark ? "no-cache" : "default" });
  const isCopied = file.mark && !file.isPage;
  const isTemporary = [408, 429].includes(response.status) || response.status > 501;
  // Some hosts send the 404 page with that status, even at its own address.
  const isFound = response.ok || (response.status === 404 && /(^|\/)404\.html$/.test(file.url));
  if (isCopied && !isFound && !isTemporary) return undefined;
  if (!isFound) throw new Error(`${response.url} answered ${response.status}`);
  const body = await response.blob();
  // Some hosts answer for a missing file with a page.
  const isRight = file.isPage
    ? (await body.text()).includes(file.mark ?? "")
    : isCopied || !isHtml(response);
  if (!isRight) throw new Error(`${response.url} is from another version`);
  // A new one, since a browser refuses to open a page from a response that was redirected.
  return new Response(body, { headers: response.headers });
}

/** @param {Response} response */
const isHtml = (response) => /html/.test(response.headers.get("Content-Type") ?? "");
