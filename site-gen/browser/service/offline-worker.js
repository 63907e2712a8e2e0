// The service worker. The network answers when it can, and the offline copy when it cannot. This
// file is the same in every publication: what to keep is in the list beside it.

/* global deleteCopy, fromCache, isHtml, ROOT, storeVersion -- from copy.js */
/* global fromVersion, revisionOf, findVersion, unreachablePage -- from version.js */
/* global requestedRange -- from range.js */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const LIST = `${ROOT}offline.json`;
/** How long the network is waited for, when the copy has the file too. */
const NETWORK_TIMEOUT_MS = 4000;
/** A page that was opened from the copy may be one publication behind, and an old window more. */
const VERSIONS_KEPT = { alone: 2, withOtherWindows: 5 };

/** @type {Map<string, { revision: Promise<string | undefined>, isFromCopy: boolean }>} By client. */
const openPages = new Map();

/** Work on the copy is done one task at a time. */
let lastTask = Promise.resolve();

/** @param {() => Promise<void>} task If it fails, the next page tries again. */
const enqueue = (task) => (lastTask = lastTask.then(task).catch(() => {}));

async function update() {
  const list = await fetch(LIST, { cache: "no-cache" });
  if (!list.ok) return;
  const windows = await worker.clients.matchAll({ type: "window" });
  const { files } = await list.json();
  await storeVersion(
    files,
    windows.length > 1 ? VERSIONS_KEPT.withOtherWindows : VERSIONS_KEPT.alone,
  );
}

async function uninstall() {
  await deleteCopy();
  await worker.registration.unregister();
}

/** Browsers keep a worker whose file has gone, so it has to notice for itself. */
async function uninstallIfListIsGone() {
  const list = await fetch(LIST, { method: "HEAD", cache: "no-store" });
  // A bucket that may not be listed answers 403 for a missing file.
  if ([403, 404, 410].includes(list.status) || (list.ok && isHtml(list))) await uninstall();
}

/**
 * An upload over the old files leaves the list there, but takes the marks out of the pages.
 * @type {(url: string, revision: Promise<string | undefined>) => Promise<void>}
 */
async function uninstallIfRevisionIsGone(url, revision) {
  if (await revision) return;
  if (await revisionOf(await fromVersion(await findVersion(), url))) await uninstall();
}

/**
 * @param {Promise<Response>} fresh
 * @returns {Promise<Response | undefined>} Nothing if it fails or is late.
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
 * A page gets its files from where it came, and from the copy only those of its own publication.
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
  // Only files that are named by their content are held under their plain address.
  const immutable = await fromCache(event.request.url);
  if (immutable) return requestedRange(event.request, immutable);
  return event.request.mode === "navigate" ? handlePage(event) : handleFile(event);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(enqueue(update)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isOurs = request.method === "GET" && request.url.startsWith(ROOT);
  if (!isOurs) return;
  event.respondWith(handleFetch(event));
  if (request.mode === "navigate") event.waitUntil(enqueue(uninstallIfListIsGone));
});
