// Has the site's worker bring the offline copy up to date, once the page needs the network no more.

async function updateCopy() {
  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  if (connection?.saveData) return;
  const worker = new URL("../offline-worker.js", import.meta.url);
  // Not `ready`, which may be the worker of another site further up the same host.
  const { installing, waiting, active } = await navigator.serviceWorker.register(worker);
  (installing ?? waiting ?? active)?.postMessage("update");
}

// With no worker, as on plain http or with storage blocked, the site works online as before.
const tryToUpdateCopy = () => updateCopy().catch(() => {});
if (document.readyState === "complete") tryToUpdateCopy();
else addEventListener("load", tryToUpdateCopy);

export {};
