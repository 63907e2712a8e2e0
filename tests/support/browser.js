// Finds Chromium, and says how to launch it.
import { execSync } from "node:child_process";

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
};

/** Marks a test that needs what the headless shell lacks, such as a PDF viewer or installing. */
export const WHOLE_BROWSER = { tag: "@whole-browser" };
