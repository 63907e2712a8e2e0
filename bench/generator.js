// Times site-gen beside Hugo, and perhaps another build of itself, on the same generated pages. Run
// it with scripts/bench generator.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const RUNS = 5;
const [siteGen, hugo, gnuTime, otherSiteGen] = process.argv.slice(2);
const WORDS =
  "chain loop box line dot safe turn claim pair control sacrifice count board corner edge".split(
    " ",
  );

/**
 * About 4 KB of headings, emphasis, lists and five internal links.
 * @param {number} number
 * @param {number} pages
 */
function pageText(number, pages) {
  let seed = number + 1;
  /** @param {number} limit */
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  /** @param {number} length */
  const words = (length) => Array.from({ length }, () => WORDS[below(WORDS.length)]).join(" ");
  const sections = [1, 2, 3, 4, 5].map((part) => {
    const other = below(pages);
    return `## Part ${part}\n\n${words(60)} *${words(3)}* [more](/s${other % 20}/p${other}/#part-2) ${words(50)}.\n\n- ${words(6)}\n- **${words(6)}**\n`;
  });
  return `+++\ntitle = "Page ${number}"\n+++\n\n${sections.join("\n")}`;
}

/**
 * @param {string} path
 * @param {string} text
 */
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/**
 * One build into an empty folder.
 * @param {string[]} command
 * @param {string} out
 * @param {number} pages
 */
function measure(command, out, pages) {
  const started = performance.now();
  const run = spawnSync(gnuTime, ["-f", "%M", ...command, out], { encoding: "utf8" });
  const seconds = (performance.now() - started) / 1000;
  const written =
    run.status === 0 &&
    readdirSync(out, { recursive: true }).filter((name) => /p\d+.index\.html$/.test(String(name)));
  if (!written || written.length !== pages)
    throw new Error(`${command.join(" ")} failed: ${run.stderr}`);
  return { seconds, mib: Number(run.stderr.trim().split("\n").at(-1)) / 1024 };
}

/** @param {number[]} values */
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

console.log(spawnSync(hugo, ["version"], { encoding: "utf8" }).stdout.trim());
for (const pages of [1000, 10000]) {
  const work = mkdtempSync(join(tmpdir(), "site-gen-bench-"));
  /** @type {(title: string, content: string) => string} */
  const template = (title, content) =>
    `<!doctype html><html><head><title>{{ ${title} }}</title></head><body>{{ ${content} }}</body></html>`;
  for (const site of ["minimal", "themed"]) {
    write(join(work, site, "site.toml"), 'title = "Bench"\n');
    for (let number = 0; number < pages; number++)
      write(join(work, site, `content/s${number % 20}/p${number}.md`), pageText(number, pages));
  }
  write(join(work, "minimal/templates/page.html"), template("page.title", "page.content"));
  write(join(work, "minimal/layouts/single.html"), template(".Title", ".Content"));
  write(
    join(work, "minimal/hugo.toml"),
    'disableKinds = ["home", "section", "taxonomy", "term", "rss", "sitemap"]\n',
  );
  const commands = {
    Hugo: [hugo, "--quiet", "--source", join(work, "minimal"), "--destination"],
    "site-gen": [siteGen, "build", "--root", join(work, "minimal"), "--out"],
    "site-gen, built-in theme": [siteGen, "build", "--root", join(work, "themed"), "--out"],
    ...(otherSiteGen && {
      "the other site-gen": [otherSiteGen, "build", "--root", join(work, "minimal"), "--out"],
      "the other site-gen, built-in theme": [
        otherSiteGen,
        "build",
        "--root",
        join(work, "themed"),
        "--out",
      ],
    }),
  };
  // Interleaved, so that a slow spell of the machine falls on all alike.
  const rounds = Array.from({ length: RUNS }, (_, round) =>
    Object.values(commands).map((command, index) =>
      measure(command, join(work, `out-${round}-${index}`), pages),
    ),
  );
  const results = Object.keys(commands).map((name, index) => ({
    name,
    seconds: median(rounds.map((round) => round[index].seconds)),
    mib: median(rounds.map((round) => round[index].mib)),
  }));
  for (const { name, seconds, mib } of results) {
    const ratios = `${(results[0].seconds / seconds).toFixed(1)}× Hugo's speed, ${Math.round((100 * mib) / results[0].mib)}% of its memory`;
    console.log(
      `${pages} pages, ${name}: ${seconds.toFixed(2)} s, ${mib.toFixed(0)} MiB (${ratios})`,
    );
  }
  rmSync(work, { recursive: true });
}
