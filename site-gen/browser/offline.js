// Registers the service worker, and asks it to update the offline copy once the page has loaded.

async function updateCopy() {
  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  if (connection?.saveData) return;
  const worker = new URL("../offline-worker.js", import.meta.url);
  // `ready` is not used, because it may give the worker of another site further up the same host.
  const { installing, waiting, active } = await navigator.serviceWorker.register(worker);
  (installing ?? waiting ?? active)?.postMessage("update");
}

// If there can be no worker, as on plain http or with storage blocked, the site still works online.
const tryToUpdateCopy = () => updateCopy().catch(() => {});
if (document.readyState === "complete") tryToUpdateCopy();
else addEventListener("load", tryToUpdateCopy);

export {};
