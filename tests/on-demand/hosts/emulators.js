// Each host's own code, serving a built site on this machine. Each function returns its origin.
import { HeadersHandler } from "@netlify/headers";
import { StaticHandler } from "@netlify/static";
import { spawn } from "node:child_process";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort, listen } from "../../support/listening.js";
import { until } from "../desktop.js";

/** The two handlers that `netlify dev` serves a static site with. They know of no 404 page. */
export async function netlify(folder) {
  const refuse = (message) => {
    throw new Error(message);
  };
  const logger = { error: refuse, warn: refuse, log: console.log };
  const headers = new HeadersHandler({ projectDir: folder, logger });
  const files = new StaticHandler({ directory: folder });
  const { origin } = await listen(async ({ url }, outgoing) => {
    const request = new Request(origin + url);
    const found = await files.match(request);
    const response = found ? await found.handle() : new Response("", { status: 404 });
    await headers.apply(request, response);
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  return origin;
}

export async function cloudflare(folder) {
  const wrangler = fileURLToPath(new URL("node_modules/.bin/wrangler", import.meta.url));
  const [port, inspector] = [await freePort(), await freePort()];
  const address = ["--ip=127.0.0.1", `--port=${port}`, `--inspector-port=${inspector}`];
  const offline = {
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    WRANGLER_HIDE_BANNER: "true",
    WRANGLER_SEND_METRICS: "false",
  };
  const { pid } = spawn(wrangler, ["pages", "dev", folder, ...address, "--log-level=error"], {
    cwd: dirname(folder),
    env: { PATH: process.env.PATH, HOME: dirname(folder), ...offline },
    detached: true,
    stdio: ["ignore", "inherit", "inherit"],
  });
  process.on("exit", () => process.kill(-pid, "SIGKILL"));
  const origin = `http://127.0.0.1:${port}`;
  await until(() => fetch(origin).catch(() => null), "Wrangler");
  return origin;
}
