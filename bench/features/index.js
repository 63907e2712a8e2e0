// Times every feature on a small and a large input. Run it with scripts/bench features.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timeBrowser } from "./browser.js";
import { timeCommands } from "./commands.js";

const PARTS = { commands: timeCommands, browser: timeBrowser };
const [part, filter = ""] = process.argv.slice(2);
const work = mkdtempSync(join(tmpdir(), "features-"));
try {
  for (const name of part ? [part] : Object.keys(PARTS)) await PARTS[name](work, filter);
} finally {
  rmSync(work, { recursive: true });
}
