// Asks visitors for consent, and loads Google Analytics only after a yes. Only sites that count
// visits have this script.

const script = /** @type {HTMLElement} */ (document.querySelector("script[data-google]"));
const { google: id, privacy, notFound, ...messages } = script.dataset;
const site = new URL("..", import.meta.url);
const key = `dots-and-boxes:${site.pathname.replaceAll(":", "%3A")}:consent`;
const globals = /** @type {Record<string, any>} */ (window);
const YES = '{"v":1,"data":true}';
const NO = '{"v":1,"data":false}';

/**
 * An answer that the browser refused to store. It holds for this page only.
 * @type {string | null}
 */
let unstoredAnswer = null;

/** @returns {string | null} */
function answer() {
  try {
    return localStorage.getItem(key) ?? unstoredAnswer;
  } catch {
    return unstoredAnswer;
  }
}

/** @param {string | null} value `null` withdraws the answer. */
function setAnswer(value) {
  unstoredAnswer = value;
  try {
    // The old answer is removed first, so that full storage cannot keep a yes in place of a no.
    localStorage.removeItem(key);
    if (value) localStorage.setItem(key, value);
    unstoredAnswer = null;
  } catch {
    // The next page asks again, and does not count until then.
  }
  // The browser sends this event only to other pages, so this page has to send its own.
  dispatchEvent(new StorageEvent("storage", { key }));
}

/**
 * Strips an address for Google. A position link keeps its moves after a `#`, which some apps turn
 * into `%23`.
 * @param {string} address
 */
const withoutQueryOrFragment = (address) => address.split(/[?#]|%23|%3F/i)[0];

function loadGoogle() {
  if (globals.dataLayer) return;
  globals.dataLayer = [];
  /** @type {(...command: unknown[]) => void} */
  const gtag = function () {
    // Google's script ignores plain arrays.
    globals.dataLayer.push(arguments);
  };
  // An address that was not found can hold anything, so it is never sent.
  const page = notFound
    ? { page_location: new URL("404.html", site).href, page_referrer: "" }
    : {
        page_location: withoutQueryOrFragment(location.href),
        page_referrer: withoutQueryOrFragment(document.referrer),
      };
  const cookies = { cookie_domain: "none", cookie_path: site.pathname };
  gtag("js", new Date());
  gtag("set", page);
  gtag("config", id, {
    ...page,
    ...cookies,
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
  });
  document.head.append(
    Object.assign(document.createElement("script"), {
      src: `https://www.googletagmanager.com/gtag/js?id=${id}`,
    }),
  );
}

function removeCookies() {
  const ownName = `_ga_${id?.slice("G-".length)}`;
  /** @param {string} scope */
  const remove = (scope) =>
    ["_ga", ownName].forEach((name) => (document.cookie = `${name}=; max-age=0; ${scope}`));
  remove(`path=${site.pathname}`);
  // A returning visitor may have these cookies for a whole domain. There, `_ga` may be another
  // site's, so it is removed only if this site's own cookie is beside it.
  if (!document.cookie.includes(`${ownName}=`)) return;
  remove("path=/");
  location.hostname
    .split(".")
    .forEach((_, start, labels) => remove(`path=/; domain=${labels.slice(start).join(".")}`));
}

/**
 * @param {string | undefined} label
 * @param {string} value
 */
function answerButton(label, value) {
  const onclick = () => setAnswer(value);
  return Object.assign(document.createElement("button"), {
    type: "button",
    className: "dab-button",
    textContent: label,
    onclick,
  });
}

/** @returns {HTMLElement} */
function makeQuestion() {
  const section = Object.assign(document.createElement("section"), {
    className: "dab dab-consent",
  });
  section.setAttribute("aria-label", messages.label ?? "");
  const text = document.createElement("p");
  text.append(`${messages.question} `);
  if (privacy)
    text.append(
      Object.assign(document.createElement("a"), {
        href: new URL(privacy, site),
        textContent: messages.privacyLink,
      }),
    );
  section.append(text, answerButton(messages.no, NO), answerButton(messages.yes, YES));
  return section;
}

const question = makeQuestion();

/** Starts or stops counting, and shows or hides the question, to match the current answer. */
function applyAnswer() {
  const now = answer();
  if (now === YES) loadGoogle();
  else removeCookies();
  if (now === YES || now === NO) question.remove();
  else if (!question.isConnected) document.body.append(question);
}

// This keeps the next page from being told the missing address as its referrer.
if (notFound)
  document.head.append(
    Object.assign(document.createElement("meta"), { name: "referrer", content: "strict-origin" }),
  );

if (globals.navigator.globalPrivacyControl) {
  removeCookies();
} else {
  // Google reads this before it sends anything, so not even a page that missed an event can count
  // after a no.
  Object.defineProperty(window, `ga-disable-${id}`, { get: () => answer() !== YES });
  applyAnswer();
  addEventListener("pageshow", applyAnswer);
  addEventListener("storage", (event) => {
    if ((event.key ?? key) !== key) return;
    // Another window's answer is newer than one that this page could not store.
    if (event.isTrusted) unstoredAnswer = null;
    applyAnswer();
  });
  addEventListener("dots-and-boxes:erased", () => setAnswer(null));
  for (const button of document.querySelectorAll("[data-consent-again]")) {
    button.removeAttribute("disabled");
    button.addEventListener("click", () => {
      setAnswer(null);
      question.querySelector("button")?.focus();
    });
  }
}

export {};
