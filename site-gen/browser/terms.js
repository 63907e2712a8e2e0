// Opens a link to one of the glossary's entries in place, under the link. If the glossary cannot be
// fetched, the link is followed.

const script = /** @type {HTMLElement} */ (document.querySelector("script[data-glossary]"));
const glossaryUrl = new URL(script.dataset.glossary ?? "", location.href);
const MARGIN_PX = 8;

/** @type {Promise<Document> | undefined} */
let glossary;
/** @type {{ link: HTMLAnchorElement, panel: HTMLElement } | undefined} */
let shown;

/**
 * @param {Element | null} link
 * @returns {link is HTMLAnchorElement}
 */
const isTerm = (link) =>
  link instanceof HTMLAnchorElement && link.href.startsWith(`${glossaryUrl}#`);

/**
 * Returns the heading of the link's entry, and the paragraph under it.
 * @param {HTMLAnchorElement} link
 */
async function entryFor(link) {
  glossary ??= fetch(glossaryUrl)
    .then((response) => response.text())
    .then((html) => new DOMParser().parseFromString(html, "text/html"));
  const heading = (await glossary).getElementById(decodeURIComponent(link.hash.slice(1)));
  const paragraph = heading?.nextElementSibling;
  if (!paragraph) throw new Error(`the glossary has no ${link.hash}`);
  return { name: heading.textContent ?? "", paragraph: document.importNode(paragraph, true) };
}

/** @param {HTMLAnchorElement} link */
async function open(link) {
  const { name, paragraph } = await entryFor(link);
  for (const inner of paragraph.querySelectorAll("a"))
    inner.href = new URL(inner.getAttribute("href") ?? "", glossaryUrl).href;
  close();
  const panel = Object.assign(document.createElement("div"), {
    className: "definition",
    tabIndex: -1,
  });
  panel.setAttribute("role", "dialog");
  panel.setAttribute("aria-label", name);
  panel.append(Object.assign(document.createElement("b"), { textContent: name }), paragraph);
  (link.closest("main") ?? document.body).append(panel);
  const { left, bottom } = link.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - panel.offsetWidth - MARGIN_PX;
  panel.style.left = `${scrollX + Math.max(MARGIN_PX, Math.min(left, furthest))}px`;
  panel.style.top = `${scrollY + bottom + MARGIN_PX}px`;
  shown = { link, panel };
  panel.focus();
}

/** Closes the definition, and gives the focus back to its link if the definition had it. */
function close() {
  const was = shown;
  shown = undefined;
  if (was?.panel.contains(document.activeElement)) was.link.focus({ preventScroll: true });
  was?.panel.remove();
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const [link, wasOpenFor] = [target.closest("a"), shown?.link];
  if (shown?.panel.contains(target)) return;
  close();
  if (!isTerm(link) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link !== wasOpenFor) open(link).catch(() => location.assign(link.href));
});

document.addEventListener("keydown", (event) => {
  if (!shown) return;
  // Tab leaves the definition as if it came right after its link.
  const stops = [shown.panel, ...shown.panel.querySelectorAll("a")];
  const isLeaving = event.key === "Tab" && (event.shiftKey || event.target === stops.at(-1));
  if (isLeaving || event.key === "Escape") close();
});

for (const link of document.links) if (isTerm(link)) link.classList.add("term");

export {};
