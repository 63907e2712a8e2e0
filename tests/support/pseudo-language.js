// English with no plain letter left in it, and every word 40% longer.
import { execFileSync } from "node:child_process";
import { siteGen } from "./build-sites.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "áƀçđéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

export const pseudo = (text) =>
  text.replace(/[a-z]+/gi, (word) => {
    const longer = word.padEnd(Math.round(1.4 * word.length), word.slice(1) || word);
    return [...longer].map((letter) => MARKED[PLAIN.indexOf(letter)]).join("");
  });

/** Every message, as Fluent. Ids, keys, variables and the target of a link stay as they are. */
export function pseudoMessages() {
  const english = execFileSync(siteGen, ["words", "--language", "en"], { encoding: "utf8" });
  const syntax = /(^#.*|^[\w-]+ =|^ +\*?\[[\w-]+\]|\$[\w-]+|\\u\w{4})/m;
  return english
    .split(syntax)
    .map((piece, index) => (index % 2 ? piece : pseudo(piece)))
    .join("");
}

/** Runs in the page. Returns each word in plain letters, and each text that cannot all be seen. */
export function findFaults() {
  const faults = [];
  const names = /dots-and-boxes(\.json)?|position\.svg|https?:\S+/g;
  const notation = /swedish|icelandic|\dx\d( set)?|turn:|;[br]\[\w+\]/g;
  const checkWords = (text) => {
    const words = text.replace(names, "").replace(notation, "");
    if (/[a-z]{2}/i.test(words)) faults.push(`English: ${text}`);
  };
  const spoken = ["aria-label", "aria-roledescription", "title", "placeholder", "alt"];
  for (const element of document.querySelectorAll("body *")) {
    spoken.forEach((name) => checkWords(element.getAttribute(name) ?? ""));
  }

  const isOutside = (text, holder, checksHeight) => {
    const box = holder.getBoundingClientRect();
    const isTooWide = text.left < box.left - 1 || text.right > box.right + 1;
    // A line's box is taller than its letters.
    const slack = text.height / 4;
    return (
      isTooWide ||
      (checksHeight && (text.top < box.top - slack || text.bottom > box.bottom + slack))
    );
  };
  const isClipped = (text, element) => {
    let scrollsDown = false;
    for (let holder = element; holder; holder = holder.parentElement) {
      const { overflowY } = getComputedStyle(holder);
      scrollsDown ||= overflowY === "auto";
      const isBounded =
        overflowY !== "visible" || holder.matches("button, label, dl > div, .dab, html");
      if (isBounded && isOutside(text, holder, !scrollsDown && !holder.matches("html")))
        return true;
    }
    return false;
  };

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || element.closest("noscript")) continue;
    checkWords(data);
    const isShown = element.checkVisibility({ visibilityProperty: true });
    if (!isShown || element.closest(".dab-unseen, .skip")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    if (lines.some((line) => isClipped(line, element))) faults.push(`Clipped: ${data}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");
  return [...new Set(faults)];
}
