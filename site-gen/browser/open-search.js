// Inlined in every page that has the search box. It opens the box, by its button or by "/", and only
// then fetches the code that searches.

const box = /** @type {HTMLDialogElement} */ (document.getElementById("_search"));
const script = /** @type {HTMLElement} */ (document.querySelector("script[data-search]"));

function open() {
  if (!box.open) box.showModal();
  box.querySelector("input")?.select();
  import(new URL(script.dataset.code ?? "", location.href).href).catch(() => {
    box.querySelector("[role=status]")?.replaceChildren(script.dataset.failed ?? "");
  });
}

document.querySelector("[aria-controls=_search]")?.addEventListener("click", open);
box.querySelector("button")?.addEventListener("click", () => box.close());
addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isTyping = target.matches?.(":read-write, select");
  if (event.key !== "/" || event.metaKey || isTyping) return;
  event.preventDefault();
  open();
});

export {};
