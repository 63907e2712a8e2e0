// Renders one search result: a link to the section that fits best, with an excerpt.

/**
 * @typedef {import("./index.js").Match} Match
 * @typedef {import("./words.js").Word} Word
 * @typedef {{ text: string, hits: (Word & { match: number })[] }} Marked A text, and the words in it
 *   that were searched for.
 */

const EXCERPT_LENGTH = 170;
const LENGTH_BEFORE_HIT = 40;

/** @param {Marked["hits"]} hits */
const distinctWords = (hits) => new Set(hits.map(({ match }) => match)).size;

/** @type {<T>(items: T[], score: (item: T) => number) => T | undefined} The first of the best. */
function best(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @type {(marked: Marked, from?: number, to?: number) => (Node | string)[]} */
function highlighted({ text, hits }, from = 0, to = text.length) {
  const nodes = [];
  // Hits overlap in scripts that have no spaces.
  for (const { start, end } of hits.filter(({ start, end }) => start >= from && end <= to)) {
    const markStart = Math.max(start, from);
    nodes.push(text.slice(from, markStart), element("mark", text.slice(markStart, end)));
    from = end;
  }
  return [...nodes, text.slice(from, to)];
}

/** @param {Marked} marked */
function excerpt(marked) {
  const { text, hits } = marked;
  const room = EXCERPT_LENGTH - LENGTH_BEFORE_HIT;
  const near = (/** @type {number} */ at) =>
    hits.slice(at, at + room).filter(({ end }) => end <= hits[at].start + room);
  const hit = hits[best([...hits.keys()], (at) => distinctWords(near(at))) ?? 0]?.start ?? 0;
  // Both ends move to a space, if there is one nearby.
  const earliest = Math.max(0, hit - LENGTH_BEFORE_HIT);
  const from = earliest && earliest + text.slice(earliest, hit).indexOf(" ") + 1;
  const latest = Math.min(text.length, from + EXCERPT_LENGTH);
  const space = text.lastIndexOf(" ", latest);
  const to = latest < text.length && space > latest - LENGTH_BEFORE_HIT ? space : latest;
  return [from ? "… " : "", ...highlighted(marked, from, to), to < text.length ? " …" : ""];
}

/**
 * @param {import("./index.js").SearchDocument} found
 * @param {{ matches: Match[], splitter: import("./words.js").Splitter, siteRoot: URL }} context
 */
export function resultItem({ url, title, language, sections }, { matches, splitter, siteRoot }) {
  /** @type {(text: string) => Marked} */
  const mark = (text) => ({
    text,
    hits: splitter
      .words(text)
      .map((word) => ({ ...word, match: matches.findIndex(({ forms }) => forms.has(word.plain)) }))
      .filter(({ match }) => match >= 0),
  });
  const markedTitle = mark(title);
  const marked = sections.map(({ id, heading, text }) => ({
    id,
    heading: mark(heading),
    body: mark(text),
  }));
  // Someone who types a page's title wants its top.
  const section =
    distinctWords(markedTitle.hits) === matches.length
      ? marked.find(({ body }) => body.text)
      : best(
          marked,
          ({ heading, body }) =>
            10 * distinctWords([...heading.hits, ...body.hits]) +
            4 * distinctWords(heading.hits) +
            Math.min(3, body.hits.length),
        );
  const name = element("b", ...highlighted(markedTitle));
  const link = /** @type {HTMLAnchorElement} */ (element("a", name));
  link.href = new URL(`./${url}`, siteRoot).href;
  link.lang = language;
  if (section?.heading.text && section.heading.text !== title) {
    name.append(" › ", ...highlighted(section.heading));
    link.hash = section.id;
  }
  if (section) link.append(" ", element("span", ...excerpt(section.body)));
  return element("li", link);
}
