// The service worker. It answers from the network when it can, and from the offline copy when it
// cannot. This file is the same in every version of the site: offline.json lists what to cache.
//
// The build joins copy.js, version.js, range.js and this file into one script.

/* global deleteCopy, filesForReader, fromCache, isHtml, ROOT, storeVersion -- from copy.js */
/* global fromVersion, revisionOf, findVersion, unreachablePage -- from version.js */
/* global requestedRange -- from range.js */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const LIST = `${ROOT}offline.json`;
/** How long to wait for the network before trying the offline copy. */
const NETWORK_TIMEOUT_MS = 4000;
/**
 * How many versions to keep. A page opened from the copy may be one version behind, and an old
 * window more.
 */
const VERSIONS_KEPT = { alone: 2, withOtherWindows: 5 };

/**
 * The open pages, by client id.
 * @type {Map<string, { revision: Promise<string | undefined>, isFromCopy: boolean }>}
 */
const openPages = new Map();

/** The end of the task queue, which makes changes to the copy happen one at a time. */
let lastTask = Promise.resolve();

/** @param {() => Promise<void>} task If the task fails, the next page tries again. */
const enqueue = (task) => (lastTask = lastTask.then(task).catch(() => {}));

/** @param {string} pageUrl The page that asked for the update. */
async function update(pageUrl) {
  const list = await fetch(LIST, { cache: "no-cache" });
  if (!list.ok) return;
  const windows = await worker.clients.matchAll({ type: "window" });
  const { files } = await list.json();
  await storeVersion(
    await filesForReader(files, pageUrl),
    windows.length > 1 ? VERSIONS_KEPT.withOtherWindows : VERSIONS_KEPT.alone,
  );
}

async function uninstall() {
  await deleteCopy();
  await worker.registration.unregister();
}

/**
 * Uninstalls the worker if the site has stopped publishing offline.json. Browsers keep a worker
 * whose file has gone, so the worker has to notice for itself.
 */
async function uninstallIfListIsGone() {
  const list = await fetch(LIST, { method: "HEAD", cache: "no-store" });
  // A bucket that may not be listed answers 403 for a missing file.
  if ([403, 404, 410].includes(list.status) || (list.ok && isHtml(list))) await uninstall();
}

/**
 * Uninstalls the worker if a cached page has lost its revision online. Uploading a site with no
 * offline copy over the old files leaves offline.json there, but the pages have no revisions.
 * @type {(url: string, revision: Promise<string | undefined>) => Promise<void>}
 */
async function uninstallIfRevisionIsGone(url, revision) {
  if (await revision) return;
  if (await revisionOf(await fromVersion(await findVersion(), url))) await uninstall();
}

/**
 * @param {Promise<Response>} fresh
 * @returns {Promise<Response | undefined>} The response, unless it fails or is late.
 */
function withTimeout(fresh) {
  const working = fresh.then(
    (response) => (response.status >= 500 || response.status === 429 ? undefined : response),
    () => undefined,
  );
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  return Promise.race([working, late]);
}

/** @param {FetchEvent} event */
async function handlePage(event) {
  const { request, resultingClientId } = event;
  const fresh = fetch(request);
  const online = await withTimeout(fresh);
  const copied = online ? undefined : await fromVersion(await findVersion(), request.url);
  const orUnreachable = async () =>
    (await unreachablePage(await findVersion(), request.url)) ?? fresh;
  const page = copied ?? (await fresh.catch(orUnreachable));
  const revision = revisionOf(page);
  openPages.set(resultingClientId, {
    revision: revision.catch(() => undefined),
    isFromCopy: Boolean(copied),
  });
  if (online?.ok && isHtml(online))
    event.waitUntil(enqueue(() => uninstallIfRevisionIsGone(request.url, revision)));
  return page;
}

/**
 * Fetches a file from the same place as its page, the network or the copy. From the copy, a page
 * gets only the files of its own version.
 * @param {FetchEvent} event
 */
async function handleFile({ request, clientId }) {
  const page = openPages.get(clientId);
  const fromCopy = async () => {
    const file = await fromVersion(await findVersion(await page?.revision), request.url);
    return file && requestedRange(request, file);
  };
  const copied = page?.isFromCopy ? await fromCopy() : undefined;
  if (copied) return copied;
  const fresh = fetch(request);
  return (await withTimeout(fresh)) ?? (await fromCopy()) ?? fresh;
}

/** @param {FetchEvent} event */
async function handleFetch(event) {
  // Only files with hashed names are cached under their plain address, and those never change.
  const immutable = await fromCache(event.request.url);
  if (immutable) return requestedRange(event.request, immutable);
  return event.request.mode === "navigate" ? handlePage(event) : handleFile(event);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const { url } = /** @type {Client} */ (event.source);
  event.waitUntil(enqueue(() => update(url)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isOurs = request.method === "GET" && request.url.startsWith(ROOT);
  if (!isOurs) return;
  event.respondWith(handleFetch(event));
  if (request.mode === "navigate") event.waitUntil(enqueue(uninstallIfListIsGone));
});
