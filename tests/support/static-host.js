// A plain static host: each built site under its own sub-path, with its _headers policy and 404
// page.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { built } from "./build-sites.js";

const types = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".pdf": "application/pdf",
  ".txt": "text/plain",
};

export async function startHost() {
  const requests = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    requests.push(path);
    const site = join(built, path.split("/")[1]);
    if (!existsSync(join(site, "_headers"))) return response.writeHead(404).end();
    const wanted = join(built, path, path.endsWith("/") ? "index.html" : "");
    const found = existsSync(wanted) && statSync(wanted).isFile();
    const file = found ? wanted : join(site, "404.html");
    response.writeHead(found ? 200 : 404, {
      "Content-Type": types[extname(file)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Content-Security-Policy": readFileSync(join(site, "_headers"), "utf8").match(
        /Policy: (.*)/,
      )[1],
    });
    response.end(gzipSync(readFileSync(file)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    stop: () => server.close().closeAllConnections(),
  };
}
