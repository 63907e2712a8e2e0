// Gives each code block a button that copies it, if the browser lets the page use the clipboard.

const RESULT_MILLISECONDS = 2000;
const script = /** @type {HTMLElement} */ (document.querySelector("script[data-copied]"));
const { copy = "", copied = "", notCopied = "" } = script.dataset;

/** @param {Element} code */
function addButton(code) {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "code-copy";
  button.textContent = copy;
  button.setAttribute("aria-live", "polite");
  let timer = 0;
  button.addEventListener("click", async () => {
    // With its last line end, a command would run as soon as it was pasted.
    const text = (code.textContent ?? "").replace(/\n$/, "");
    button.textContent = await navigator.clipboard.writeText(text).then(
      () => copied,
      () => notCopied,
    );
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = copy), RESULT_MILLISECONDS);
  });
  code.after(button);
}

if (navigator.clipboard) document.querySelectorAll(".code-block > pre").forEach(addButton);

export {};
