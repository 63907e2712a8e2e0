// A desktop of its own for a browser: a display, a session bus, a window manager and an empty home.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export class Desktop {
  #children = [];

  static async start() {
    const desktop = new Desktop();
    const screen = ["-screen", "0", "1366x900x24"];
    const display = await firstLine(
      desktop.run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", ...screen]),
    );
    desktop.env.DISPLAY = `:${display}`;
    const bus = desktop.run("dbus-daemon", ["--session", "--nofork", "--print-address"]);
    desktop.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);
    desktop.run("openbox");
    return desktop;
  }

  constructor() {
    this.home = mkdtempSync(join(tmpdir(), "dots-and-boxes-desktop-"));
    const runtime = join(this.home, "run");
    mkdirSync(runtime, { mode: 0o700 });
    this.env = {
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      HOME: this.home,
      XDG_RUNTIME_DIR: runtime,
      GSETTINGS_BACKEND: "keyfile",
    };
    process.on("exit", () => this.#stop());
    process.on("SIGINT", () => process.exit(130));
  }

  /** Starts a program that ends, with all that it starts, when this process does. */
  run(program, args = []) {
    const child = spawn(program, args, {
      env: this.env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#children.unshift(child);
    return child;
  }

  #stop() {
    for (const { pid } of this.#children) {
      try {
        process.kill(-pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

function firstLine(child) {
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).once("line", resolve);
    child.once("error", reject);
  });
}

/** Asks until `find` gives something, and returns that. */
export async function until(find, what, ms = 60_000) {
  for (const deadline = Date.now() + ms; Date.now() < deadline;) {
    const found = await find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`waited in vain for ${what}`);
}
