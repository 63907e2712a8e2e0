// The service worker. The network answers when it can, and the offline copy when it cannot. This
// file is the same in every publication: what to keep is in the list beside it.

import { dropCopy, fromCache, isHtml, publications, ROOT, takePublication } from "./copy.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const LIST = `${ROOT}offline.json`;
/** How long the network is waited for, when the copy has the file too. */
const PATIENCE_MS = 4000;
/** A page that was opened from the copy may be one publication behind, and an old window more. */
const KEPT = { alone: 2, withOtherWindows: 5 };

/** Work on the copy is done one task at a time. */
let lastTask = Promise.resolve();

/** @param {() => Promise<void>} task If it fails, the next page tries again. */
const inTurn = (task) => (lastTask = lastTask.then(task).catch(() => {}));

async function update() {
  const list = await fetch(LIST, { cache: "no-cache" });
  if (!list.ok) return;
  const windows = await worker.clients.matchAll({ type: "window" });
  const { files } = await list.json();
  await takePublication(files, windows.length > 1 ? KEPT.withOtherWindows : KEPT.alone);
}

/** Browsers keep a worker whose file has gone, so it has to notice for itself. */
async function retireIfUnwanted() {
  const list = await fetch(LIST, { method: "HEAD", cache: "no-store" });
  // A bucket that may not be listed answers 403 for a missing file.
  const isGone = [403, 404, 410].includes(list.status) || (list.ok && isHtml(list));
  if (!isGone) return;
  await dropCopy();
  await worker.registration.unregister();
}

/** @param {Request} request */
async function fromCopy(request) {
  const [newest = {}] = await publications();
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  // Some hosts send visitors on from /about.html to /about.
  const name = newest[address] ?? newest[`${address}.html`];
  if (name) return fromCache(name);
  return `${address}/` in newest ? Response.redirect(`${address}/`) : undefined;
}

/** @param {Request} request */
async function answer(request) {
  // Only files that are named by their content are held under their plain address.
  const lasting = await fromCache(request.url);
  if (lasting) return lasting;
  const fresh = fetch(request);
  const working = fresh.then(
    (response) => ([502, 503, 504].includes(response.status) ? undefined : response),
    () => undefined,
  );
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([working, late])) ?? (await fromCopy(request)) ?? fresh;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(inTurn(update)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isOurs = request.method === "GET" && request.url.startsWith(ROOT);
  if (!isOurs || request.headers.has("Range")) return;
  event.respondWith(answer(request));
  if (request.mode === "navigate") event.waitUntil(inTurn(retireIfUnwanted));
});
