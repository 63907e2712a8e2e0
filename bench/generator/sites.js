// Writes the generated sites that the benchmarks build.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const FOLDERS = 20;
const WORDS =
  "chain loop box line dot safe turn claim pair control sacrifice count board corner edge".split(
    " ",
  );
const CODE = `\`\`\`rust
fn longest(chains: &[Chain]) -> Option<usize> {
    // A loop is not a chain.
    chains.iter().filter(|chain| !chain.is_loop()).map(|chain| chain.len() + NUMBER).max()
}
\`\`\`
`;

/** @type {(path: string, content: string | Buffer) => void} */
export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** @type {(number: number) => string} */
export const pageName = (number) => `s${number % FOLDERS}/p${number}`;

/**
 * About 4 KB of headings, emphasis, lists and five internal links.
 * @type {(number: number, pages: number) => string}
 */
function pageBody(number, pages) {
  let seed = number + 1;
  /** @param {number} limit */
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  /** @param {number} length */
  const words = (length) => Array.from({ length }, () => WORDS[below(WORDS.length)]).join(" ");
  const section = (/** @type {number} */ part) =>
    `## Part ${part}\n\n${words(60)} *${words(3)}* [more](/${pageName(below(pages))}/#part-2) ${words(50)}.\n\n- ${words(6)}\n- **${words(6)}**\n`;
  return [1, 2, 3, 4, 5].map(section).join("\n");
}

/**
 * Writes pages that both site-gen and Hugo build, with a template that has only a title and the text.
 * @type {(root: string, pages: number) => void}
 */
export function writeMinimalSite(root, pages) {
  for (let number = 0; number < pages; number++) {
    const text = `+++\ntitle = "Page ${number}"\n+++\n\n${pageBody(number, pages)}`;
    write(join(root, `content/${pageName(number)}.md`), text);
  }
  writeSettings(root);
  write(join(root, "templates/page.html"), html("{{ page.title }}", "{{ page.content }}"));
  write(join(root, "layouts/single.html"), html("{{ .Title }}", "{{ .Content }}"));
}

/**
 * Writes the same pages with a block of code in each, for site-gen's built-in theme, for mdBook, and
 * for Hugo with a template that adds only a contents list.
 * @type {(root: string, pages: number) => void}
 */
export function writeThemedSite(root, pages) {
  let summary = "";
  for (let number = 0; number < pages; number++) {
    const [title, name] = [`Page ${number}`, `${pageName(number)}.md`];
    const body = `${pageBody(number, pages)}\n${CODE.replace("NUMBER", String(number))}`;
    write(join(root, "content", name), `+++\ntitle = "${title}"\n+++\n\n${body}`);
    write(join(root, "src", name), `# ${title}\n\n${body}`);
    summary += `- [${title}](${name})\n`;
  }
  writeSettings(root);
  write(join(root, "src/SUMMARY.md"), summary);
  write(join(root, "book.toml"), '[book]\ntitle = "Bench"\n[output.html.print]\nenable = false\n');
  const main = "{{ .TableOfContents }}<main data-pagefind-body>{{ .Content }}</main>";
  write(join(root, "layouts/single.html"), html("{{ .Title }}", main));
}

/**
 * Writes one page that shows copies of a photo, with a template that has Hugo make the same versions
 * as site-gen does.
 * @type {(root: string, jpeg: Buffer, copies: number) => void}
 */
export function writePhotoSite(root, jpeg, copies) {
  let text = '+++\ntitle = "Photos"\n+++\n';
  for (let number = 0; number < copies; number++) {
    // A comment of one byte keeps a cache from taking one copy for another.
    const comment = Buffer.from([0xff, 0xfe, 0, 3, number]);
    const copy = Buffer.concat([jpeg.subarray(0, 2), comment, jpeg.subarray(2)]);
    write(join(root, `content/p0/${number}.jpg`), copy);
    text += `\n![Photo](${number}.jpg)\n`;
  }
  write(join(root, "content/p0/index.md"), text);
  writeSettings(root);
  write(join(root, "layouts/single.html"), html("{{ .Title }}", "{{ .Content }}"));
  const version = (/** @type {number} */ width) =>
    `{{ ((.Page.Resources.Get .Destination).Resize "${width}x q78").RelPermalink }} ${width}w`;
  write(
    join(root, "layouts/_markup/render-image.html"),
    `<img srcset="${version(640)}, ${version(1280)}">`,
  );
}

/** @type {(root: string) => void} */
function writeSettings(root) {
  write(join(root, "site.toml"), 'title = "Bench"\n');
  const kinds = ["home", "section", "taxonomy", "term", "rss", "sitemap"];
  write(join(root, "hugo.toml"), `disableKinds = ${JSON.stringify(kinds)}\n`);
}

/** @type {(title: string, body: string) => string} */
const html = (title, body) =>
  `<!doctype html><html lang="en"><head><title>${title}</title></head><body>${body}</body></html>`;
