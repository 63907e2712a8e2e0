// Stores the site's offline copy. A version is the set of files from one build of the site, and a
// revision is the hash of one file's content, which offline.json calls its `mark`.
//
// All versions share one cache, in which a file's key includes its revision. So several versions
// can be stored side by side, and an interrupted download resumes where it stopped.

/* exported ROOT, fromCache, storedVersions, deleteCopy, filesForReader, storeVersion, isHtml */

/** @typedef {{ url: string, mark?: string, isPage?: boolean, languages?: string[] }} CachedFile From offline.json. */
/** @typedef {Record<string, string>} Version Each file's cache key, by its address. */

const ROOT = new URL("./", location.href).href;
const CACHE_NAME = `dots-and-boxes:${new URL(ROOT).pathname}`;
/** The cache key of the list of complete versions, newest first. */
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
 * Leaves out the files of the languages that the visitor has not read, on this page or before. A
 * language is given by its folder, which is empty for the main one.
 * @type {(files: CachedFile[], pageUrl: string) => Promise<CachedFile[]>}
 */
async function filesForReader(files, pageUrl) {
  const [stored = {}] = await storedVersions();
  const folders = files.flatMap(({ languages = [] }) => languages);
  const read = new Set([
    folders.find((folder) => folder && pageUrl.startsWith(ROOT + folder)) ?? "",
  ]);
  for (const file of files)
    if (file.languages?.length === 1 && addressOf(file) in stored) read.add(file.languages[0]);
  return files.filter(({ languages }) => languages?.some((folder) => read.has(folder)) ?? true);
}

/**
 * Downloads a version, and records it once all of its files are cached. Throws if a download fails,
 * so that pages never come from an incomplete version.
 * @param {CachedFile[]} files
 * @param {number} maxVersions How many versions to keep, for the pages that are still open.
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
 * @returns {Promise<Response | undefined>} Nothing for a copied file that the host refuses.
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
  // The response is rebuilt, since a browser refuses to open a page from one that was redirected.
  return new Response(body, { headers: response.headers });
}

/** @param {Response} response */
const isHtml = (response) => /html/.test(response.headers.get("Content-Type") ?? "");
