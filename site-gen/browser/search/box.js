// Runs the search box: searches as the visitor types, and shows the results. It is loaded when the
// box is first opened.

import { Index } from "./index.js";
import { resultItem } from "./result.js";

const RESULTS_AT_A_TIME = 6;
/** Searching for each letter of a quickly typed word would fetch results that nobody reads. */
const TYPING_PAUSE_MS = 120;

const script = /** @type {HTMLElement} */ (document.querySelector("script[data-search]"));
const { search: manifest = "", ...words } = script.dataset;
const siteRoot = new URL("../..", import.meta.url);
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("_search"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
const list = document.createElement("ol");
const more = Object.assign(document.createElement("button"), {
  type: "button",
  textContent: words.more,
  hidden: true,
});

/** @type {Promise<Index> | undefined} */
let index;
/** The number of the latest search. The results of an earlier one are dropped when they arrive. */
let latest = 0;
/** @type {string | undefined} The query whose results are in the list. */
let shownQuery;
/** @type {number | undefined} */
let timer;

const loadIndex = () => (index ??= Index.load(new URL(manifest, siteRoot), siteRoot));

/** @type {(query: string, count: number) => Promise<{ items: HTMLElement[], total: number }>} */
async function find(query, count) {
  const loaded = await loadIndex();
  const { ids, matches } = await loaded.search(query);
  const documents = await Promise.all(ids.slice(0, count).map((id) => loaded.document(id)));
  const context = { matches, splitter: loaded.splitter, siteRoot };
  return { items: documents.map((found) => resultItem(found, context)), total: ids.length };
}

async function search(count = RESULTS_AT_A_TIME) {
  clearTimeout(timer);
  const [own, query] = [++latest, input.value];
  const startAgain = () => void (index = undefined);
  // The site may have been published again since the index was loaded, so one failure is retried.
  const found = await find(query, count)
    .catch(() => startAgain() ?? find(query, count))
    .catch(startAgain);
  if (own !== latest) return;
  const { items = [], total = 0 } = found ?? {};
  const summary = total ? words.found?.replace("{}", String(total)) : query.trim() && words.none;
  status.textContent = (found ? summary : words.failed) ?? "";
  list.replaceChildren(...items);
  more.hidden = total <= count;
  shownQuery = found && query;
}

/** @param {KeyboardEvent} event */
async function onKey(event) {
  // Enter and the arrows belong to the input method while it is composing Chinese or Japanese.
  if (event.isComposing) return;
  const stops = [input, ...list.querySelectorAll("a"), ...(more.hidden ? [] : [more])];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  } else if (event.key === "Escape") {
    // Otherwise the first press would only empty the field.
    event.preventDefault();
    dialog.close();
  } else if (event.key === "Enter" && event.target === input) {
    event.preventDefault();
    if (shownQuery !== input.value) await search();
    if (shownQuery === input.value) list.querySelector("a")?.click();
  }
}

input.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(() => search(), TYPING_PAUSE_MS);
});
more.addEventListener("click", async () => {
  const shown = list.children.length;
  await search(shown + RESULTS_AT_A_TIME);
  list.querySelectorAll("a")[shown]?.focus();
});
dialog.addEventListener("keydown", onKey);
// A result may be on this very page, which the box would go on covering.
list.addEventListener("click", ({ ctrlKey, metaKey }) => ctrlKey || metaKey || dialog.close());
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

const href = new URL("./results.css", import.meta.url).href;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
status.after(list, more);
// The visitor may have typed already.
search();
