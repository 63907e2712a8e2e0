// Runs Orca with no sound, presses keys as a person would, and reads what it says from its log.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { until } from "./desktop.js";

/** Orca is taken to have finished once it has been silent for so long. */
const QUIET_MS = 1500;

export class ScreenReader {
  #desktop;
  #log;

  static async start(desktop) {
    const write = (name, text) => {
      const path = join(desktop.home, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { mode: 0o755 });
      return path;
    };
    write(".config/speech-dispatcher/speechd.conf", 'AudioOutputMethod "libao"\n');
    write(".libao", "default_driver=null\n");
    // Its log is otherwise written in blocks, long after the words.
    const launcher = readFileSync(
      execFileSync("which", ["orca"], { encoding: "utf8" }).trim(),
      "utf8",
    );
    const orca = write(
      "orca",
      launcher.replace("open(args.debug_file, 'w')", "open(args.debug_file, 'w', 1)"),
    );

    Object.assign(desktop.env, { GNOME_ACCESSIBILITY: "1", ACCESSIBILITY_ENABLED: "1" });
    desktop.run("/usr/libexec/at-spi-bus-launcher", ["--launch-immediately"]);
    desktop.run("speech-dispatcher", ["--run-single", "--timeout", "0"]);
    const reader = new ScreenReader(desktop);
    desktop.run(orca, ["--disable", "braille", "--debug-file", reader.#log]);
    await until(() => reader.#speech().length > 0, "Orca to start");
    return reader;
  }

  constructor(desktop) {
    this.#desktop = desktop;
    this.#log = join(desktop.home, "orca.log");
  }

  /** Presses each key, in xdotool's names, and returns all that was said in answer. */
  press(...keys) {
    return this.hear(async () => {
      for (const key of keys) {
        this.#xdotool("key", key);
        if (keys.length > 1) await this.#fallSilent(QUIET_MS / 3);
      }
    });
  }

  type(text) {
    return this.hear(() => this.#xdotool("type", "--delay", "80", text));
  }

  /** Moves the focus from the browser's own bars into the page. */
  clickMargin() {
    return this.hear(() => this.#xdotool("mousemove", "40", "500", "click", "1"));
  }

  /** In browse mode Orca keeps single letters for itself. */
  async ensureFocusMode() {
    const mode = this.#speech().findLast((words) => /^(Focus|Browse) mode/.test(words));
    if (!mode?.startsWith("Focus")) await this.press("Insert+a");
  }

  /** Returns all that is said during `action`, and until Orca falls silent. */
  async hear(action) {
    const before = this.#speech().length;
    await action();
    await this.#fallSilent(QUIET_MS);
    return this.#speech().slice(before).join(" | ");
  }

  async #fallSilent(ms) {
    for (let count = -1; count !== this.#speech().length;) {
      count = this.#speech().length;
      await new Promise((resolve) => setTimeout(resolve, ms));
    }
  }

  #xdotool(...args) {
    execFileSync("xdotool", args, { env: this.#desktop.env });
  }

  #speech() {
    const log = existsSync(this.#log) ? readFileSync(this.#log, "utf8") : "";
    return [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)/g)].map(([, words]) =>
      words.trim(),
    );
  }
}
