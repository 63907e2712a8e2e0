// Starts the page's widgets. If that fails, their static boards stay, with a message.

/**
 * @param {WebAssembly.Module} module The worker shares it, so the wasm is fetched once.
 * @param {(reply: string | null) => void} onReply
 */
function spawnWorker(module, onReply) {
  const worker = new Worker(new URL("./worker.0bf2d8697dbf.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => onReply(data));
  worker.addEventListener("error", () => onReply(null));
  worker.postMessage(module);
  return worker;
}

try {
  const [game, response] = await Promise.all([import("./game.61fa9cfae273.js"), fetch(new URL("./game.c86d984befb0.wasm", import.meta.url))]);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  // Compiled from bytes, so that it works on hosts that send the wrong MIME type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await game.default({ module_or_path: module });
  game.start(new URL("..", import.meta.url).pathname, (onReply) => spawnWorker(module, onReply));
} catch (error) {
  for (const message of document.querySelectorAll(".dab-loading")) {
    message.setAttribute("role", "alert");
    message.textContent = "The game could not load. Try reloading the page.";
  }
  console.warn("Dots and Boxes could not start:", error);
}

export {};
