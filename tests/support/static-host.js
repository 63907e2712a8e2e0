// A plain static host: each built site under its own sub-path, with its _headers policy and 404
// page.
import { existsSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { built } from "./build-sites.js";
import { listen } from "./listening.js";

const types = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".json": "application/json",
  ".txt": "text/plain",
  ".wav": "audio/wav",
};

/** The headers of every rule that covers `path`. A rule may name it with the site's folder or without. */
function headersFor(site, path) {
  const paths = [path, path.replace(/^\/[^/]*/, "")];
  const headers = {};
  for (const rule of readFileSync(join(site, "_headers"), "utf8").trim().split("\n\n")) {
    const [pattern, ...lines] = rule.split("\n  ");
    if (pattern !== "/*" && !paths.includes(pattern)) continue;
    for (const [, name, value] of lines.map((line) => line.match(/(.*?): (.*)/))) {
      if (/Security-Policy|Frame-Options/.test(name)) (headers[name] ??= []).push(value);
    }
  }
  return headers;
}

/** By file. Compressing a wasm takes longer than most tests' other steps. */
const compressed = new Map();

function gzipped(file) {
  const plain = readFileSync(file);
  if (!compressed.get(file)?.plain.equals(plain))
    compressed.set(file, { plain, gzip: gzipSync(plain) });
  return compressed.get(file).gzip;
}

export async function startHost(root = built) {
  const requests = [];
  /** A test may replace `obstruct`, and return true for a request that gets no usual answer. */
  const network = { obstruct: () => false };
  const server = await listen((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    requests.push(path);
    if (network.obstruct(path, response)) return;
    const site = join(root, path.split("/")[1]);
    if (!existsSync(join(site, "_headers"))) return response.writeHead(404).end();
    const wanted = join(root, path, path.endsWith("/") ? "index.html" : "");
    const found = existsSync(wanted) && statSync(wanted).isFile();
    if (!found && existsSync(join(wanted, "index.html")))
      return response.writeHead(301, { Location: `${path}/` }).end();
    const file = found ? wanted : join(site, "404.html");
    const type = types[extname(file)] ?? "application/octet-stream";
    const isCompressed = !type.startsWith("audio/");
    response.writeHead(found ? 200 : 404, {
      "Content-Type": type,
      ...(isCompressed && { "Content-Encoding": "gzip" }),
      ...headersFor(site, path),
    });
    response.end(isCompressed ? gzipped(file) : readFileSync(file));
  });
  return { ...server, requests, network };
}
