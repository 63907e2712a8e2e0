// Runs Mosquitto on this machine, with the configuration that docs/hosting.md gives.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { repo } from "./build-sites.js";
import { freePort } from "./listening.js";

/** The block of the manual that begins with the comment `# /etc/mosquitto/NAME`. */
function documented(name) {
  const manual = readFileSync(join(repo, "docs/hosting.md"), "utf8");
  return manual.match(new RegExp(`# /etc/mosquitto/${name}\n([^\`]+)`))[1];
}

export async function startMosquitto() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "mosquitto-")), await freePort()];
  const settings = documented("conf.d/dots.conf")
    .replace("listener 1883", `listener ${await freePort()}`)
    .replace("listener 9001", `listener ${port}`)
    .replace("/etc/mosquitto", folder);
  const local = `user ${userInfo().username}\npersistence_location ${folder}/`;
  writeFileSync(join(folder, "dots.conf"), `${local}\n${settings}`);
  writeFileSync(join(folder, "dots.acl"), documented("dots.acl"), { mode: 0o600 });

  let broker;
  async function start() {
    broker = spawn(process.env.MOSQUITTO ?? "mosquitto", ["-c", join(folder, "dots.conf")]);
    let log = "";
    await new Promise((resolve, reject) => {
      broker.stderr.on("data", (text) => /version \S+ running/.test((log += text)) && resolve());
      broker.on("error", reject).on("exit", () => reject(new Error(log)));
    });
    broker.stderr.removeAllListeners("data").resume();
  }
  /** By default it is stopped in good order, and so saves its messages. */
  async function stop(signal = "SIGTERM") {
    if (broker.kill(signal)) await once(broker, "exit");
  }
  async function remove() {
    await stop();
    rmSync(folder, { recursive: true });
  }
  await start();
  return { url: `ws://127.0.0.1:${port}/mqtt`, start, stop, remove };
}
