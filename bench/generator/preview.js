// Times how long `site-gen serve` takes to show a save.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pageName, write } from "./sites.js";
import { median } from "./timing.js";

const SAVES = 9;

/**
 * Returns the median milliseconds from a save until the new page is served, for the text of one page,
 * and for a template, which rebuilds every page.
 * @type {(siteGen: string, root: string) => Promise<{ page: number, template: number }>}
 */
export async function timeSaves(siteGen, root) {
  const footer = join(root, "templates/footer.html");
  write(footer, "");
  const server = spawn(siteGen, ["serve", "--port", "0", "--root", root]);
  let site = "";
  for await (const line of createInterface(server.stdout))
    if ((site = line.match(/http:\S+/)?.[0] ?? "")) break;
  server.stdout.resume();
  const read = async () => (await fetch(`${site}${pageName(0)}/`)).text();

  /** @type {(path: string, word: string) => Promise<number>} */
  const timeSave = async (path, word) => {
    const build = (await read()).match(/data-build="(\d+)"/)?.[1];
    const started = performance.now();
    appendFileSync(path, `\n${word}\n`);
    await fetch(`${site}_site-gen/next-build/${build}`);
    if (!(await read()).includes(word)) throw new Error(`the preview lacks ${word}`);
    return performance.now() - started;
  };
  const [pages, templates] = /** @type {number[][]} */ ([[], []]);
  for (let save = 0; save < SAVES; save++) {
    pages.push(await timeSave(join(root, `content/${pageName(0)}.md`), `text${save}`));
    templates.push(await timeSave(footer, `footer${save}`));
  }
  server.kill();
  return { page: median(pages), template: median(templates) };
}
