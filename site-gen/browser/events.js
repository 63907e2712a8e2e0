// Passes the browser's events to the wasm, which decides what they mean.

/**
 * @typedef {import("./shell.js").Shell} Shell
 * @typedef {import("./game.js").Page} Page
 */

/** @param {Shell} shell */
export function followFragment(shell) {
  let fragment = location.hash.slice(1);
  try {
    fragment = decodeURIComponent(fragment);
  } catch {
    // The widget says what is wrong with it.
  }
  shell.tell((page) => page.follow_fragment(fragment));
}

/** @param {Shell} shell */
export function listenToPage(shell) {
  const tellVisibility = () => shell.tell((page) => page.set_visible(!document.hidden));
  tellVisibility();
  document.addEventListener("visibilitychange", tellVisibility);
  addEventListener("pagehide", () => shell.tell((page) => page.set_visible(false)));
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    // A page that Back restores was told of no changes while it was away.
    shell.tell((page) => page.stored_elsewhere());
    tellVisibility();
  });
  addEventListener("hashchange", () => followFragment(shell));
  addEventListener("storage", ({ key }) => shell.tell((page) => page.stored_elsewhere(key)));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) shell.tell((page) => page.left_full_screen());
  });
}

/**
 * @param {Shell} shell
 * @param {number} id
 * @param {number} mostBytes How much of a chosen file to read.
 */
export function listenToWidget(shell, id, mostBytes) {
  const view = shell.views[id];

  /**
   * @template {keyof HTMLElementEventMap} Name
   * @param {EventTarget} target
   * @param {Name} name
   * @param {(page: Page, path: Uint32Array, event: HTMLElementEventMap[Name]) => void} call
   */
  function on(target, name, call) {
    target.addEventListener(name, (event) => {
      const targets = event.composedPath();
      const typed = /** @type {HTMLElementEventMap[Name]} */ (event);
      shell.tell((page) => call(page, view.pathOf(targets), typed));
    });
  }

  // A click fires once a tap, on release, and never after a scroll. But touch screens move a click
  // towards what they guess was meant, so the line comes from the pointer's own coordinates.
  /** @type {{ line: string | undefined, isReleased: boolean } | undefined} */
  let press;
  on(view.root, "pointerdown", (page, path, { clientX, clientY }) => {
    const line = page.line_at(id, path, clientX, clientY);
    press = line ? { line, isReleased: false } : undefined;
  });
  on(view.root, "pointerup", (page, path, { clientX, clientY, pointerType }) => {
    if (!press) return;
    // Sliding off cancels a mouse press. A finger always wobbles, and scrolling cancels that.
    const isTap =
      pointerType === "touch" || press.line === page.line_at(id, path, clientX, clientY);
    press = { line: isTap ? press.line : undefined, isReleased: true };
  });
  on(view.root, "pointercancel", () => (press = undefined));
  on(view.root, "pointerleave", () => {
    if (!press?.isReleased) press = undefined;
  });
  on(view.root, "click", (page, path, { detail }) => {
    const ended = press?.isReleased && detail > 0 ? press : undefined;
    press = undefined;
    if (!ended) page.clicked(id, path);
    else if (ended.line) page.tapped(id, ended.line);
  });

  on(view.root, "focusin", (page, path) => {
    // A press focuses the board as a whole. Only a screen reader stays on one of its cells.
    const board = press && page.board_in(id, path);
    if (board === undefined) page.focused(id, path);
    else shell.focus(id, board, { preventScroll: true });
  });

  on(view.root, "keydown", (page, path, event) => {
    const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
    if (!hasModifier && page.pressed(id, path, event.key, event.repeat)) event.preventDefault();
  });
  on(view.root, "submit", (page, _, event) => {
    event.preventDefault();
    const [field] = /** @type {HTMLFormElement} */ (event.target).elements;
    page.typed(id, /** @type {HTMLInputElement} */ (field).value);
  });
  view.root.addEventListener("change", async ({ target }) => {
    const bytes = await readChosenFile(/** @type {HTMLInputElement} */ (target), mostBytes);
    if (bytes) shell.tell((page) => page.chose_file(id, bytes));
  });

  on(document, "click", (page, path) => page.moved_to(id, path));
  on(document, "focusin", (page, path, { target }) => {
    // A press focuses first, and the click that follows decides.
    const isByKeyboard = /** @type {Element} */ (target).matches(":focus-visible");
    if (isByKeyboard && !press) page.moved_to(id, path);
  });
}

/**
 * @param {HTMLInputElement} field
 * @param {number} mostBytes
 * @returns {Promise<Uint8Array | undefined>} Empty if it cannot be read.
 */
async function readChosenFile(field, mostBytes) {
  const start = field.files?.[0]?.slice(0, mostBytes);
  if (!start) return undefined;
  const buffer = await start.arrayBuffer().catch(() => new ArrayBuffer(0));
  // Otherwise choosing the same file again would fire no event.
  field.value = "";
  return new Uint8Array(buffer);
}
