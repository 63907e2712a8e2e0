// Only on sites that count visits: asks first, and loads Google Analytics after a yes.

const { google: id, privacy } = /** @type {HTMLElement} */ (document.querySelector("script[data-google]")).dataset;
const site = new URL("..", import.meta.url);
const key = `dots-and-boxes:${site.pathname.replaceAll(":", "%3A")}:consent`;
const globals = /** @type {Record<string, any>} */ (window);
const YES = '{"v":1,"data":true}';
const NO = '{"v":1,"data":false}';

/** @returns {string | null} */
function storedAnswer() {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * A position link keeps its moves in the fragment.
 * @param {string} address
 */
const withoutQueryOrFragment = (address) => address.split(/[?#]/)[0];

function startCounting() {
  globals[`ga-disable-${id}`] = false;
  if (globals.dataLayer) return;
  globals.dataLayer = [];
  /** @type {(...command: unknown[]) => void} */
  const gtag = function () {
    // Google's script ignores plain arrays.
    globals.dataLayer.push(arguments);
  };
  const page = {
    page_location: withoutQueryOrFragment(location.href),
    page_referrer: withoutQueryOrFragment(document.referrer),
  };
  gtag("js", new Date());
  gtag("set", page);
  gtag("config", id, { ...page, allow_google_signals: false, allow_ad_personalization_signals: false });
  document.head.append(Object.assign(document.createElement("script"), { src: `https://www.googletagmanager.com/gtag/js?id=${id}` }));
}

function stopCounting() {
  globals[`ga-disable-${id}`] = true;
}

/**
 * @param {string} label
 * @param {string} answer
 * @param {HTMLElement} question
 */
function answerButton(label, answer, question) {
  const onclick = () => {
    try {
      localStorage.setItem(key, answer);
    } catch {
      // With storage blocked, the answer holds for this page only.
    }
    question.remove();
    if (answer === YES) startCounting();
  };
  return Object.assign(document.createElement("button"), { type: "button", className: "dab-button", textContent: label, onclick });
}

/** @returns {HTMLElement} */
function ask() {
  document.querySelector(".dab-consent")?.remove();
  const question = Object.assign(document.createElement("section"), { className: "dab dab-consent", ariaLabel: "Visit counting" });
  const text = document.createElement("p");
  text.append("May this site count your visit with Google Analytics? It sets cookies, and never gets your moves. ");
  if (privacy) text.append(Object.assign(document.createElement("a"), { href: new URL(privacy, site), textContent: "Privacy" }));
  question.append(text, answerButton("No, thanks", NO, question), answerButton("Yes, count me", YES, question));
  document.body.append(question);
  return question;
}

if (!globals.navigator.globalPrivacyControl) {
  const answer = storedAnswer();
  if (answer === YES) startCounting();
  else if (answer !== NO) ask();

  addEventListener("storage", () => storedAnswer() === YES || stopCounting());
  for (const button of document.querySelectorAll("[data-consent-again]")) {
    button.removeAttribute("disabled");
    button.addEventListener("click", () => {
      stopCounting();
      ask().querySelector("button")?.focus();
    });
  }
}

export {};
