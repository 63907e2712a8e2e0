// Starts the page's widgets. If that fails, their static boards stay, with a message.

/**
 * @param {WebAssembly.Module} module The worker shares it, so the wasm is fetched once.
 * @param {(reply: string | null) => void} onReply
 */
function spawnWorker(module, onReply) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => onReply(data));
  worker.addEventListener("error", () => onReply(null));
  worker.postMessage(module);
  return worker;
}

/**
 * Returns a function that has `task` run once, soon, however often it is called until then. Unlike a
 * timer, a message is not slowed down in a hidden tab.
 * @param {() => void} task
 * @returns {() => void}
 */
function deferred(task) {
  const { port1, port2 } = new MessageChannel();
  let isDue = false;
  port1.onmessage = () => {
    isDue = false;
    task();
  };
  return () => {
    if (!isDue) port2.postMessage(null);
    isDue = true;
  };
}

/** The browser reads all of its storage at the first touch, which can as well happen while the game loads. */
function touchStorage() {
  try {
    return localStorage.length;
  } catch {
    return 0;
  }
}

try {
  const loading = Promise.all([import("./game.js"), fetch(new URL("./game.wasm", import.meta.url))]);
  touchStorage();
  const [game, response] = await loading;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  // Compiled from bytes, so that it works on hosts that send the wrong MIME type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await game.default({ module_or_path: module });
  game.start(new URL("..", import.meta.url).pathname, (onReply) => spawnWorker(module, onReply), deferred(game.stored));
} catch (error) {
  for (const message of document.querySelectorAll(".dab-loading")) {
    message.setAttribute("role", "alert");
    message.textContent = "The game could not load. Try reloading the page.";
  }
  console.warn("Dots and Boxes could not start:", error);
}

export {};
