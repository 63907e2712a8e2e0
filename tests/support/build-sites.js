// Builds the real site and each of tests/sites/ with the real binary.
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repo = fileURLToPath(new URL("../..", import.meta.url));
export const siteGen = process.env.SITE_GEN ?? join(repo, "target/release/site-gen");
export const built = join(repo, "target/test-sites");

export default function buildSites() {
  rmSync(built, { recursive: true, force: true });
  const build = (root, path) =>
    execFileSync(siteGen, ["build", "--root", root, "--out", join(built, path)]);
  build(repo, "dots");
  const sites = join(repo, "tests/sites");
  for (const name of readdirSync(sites)) build(join(sites, name), name);
}
