// Keeps real DOM in step with a widget's tree, changing only what differs.

/**
 * As game/src/web/mounted.rs writes it.
 * @typedef {{ tag: string, isHooked: boolean, attributes: Attributes, children: Tree[] }} ElementTree
 * @typedef {string | ElementTree} Tree
 * @typedef {Record<string, string>} Attributes
 */

/**
 * A DOM node, with what was last rendered into it.
 * @typedef {{ dom: Text, text: string }} MountedText
 * @typedef {{ dom: Element, tag: string, attributes: Attributes, children: Mounted[] }} MountedElement
 * @typedef {MountedText | MountedElement} Mounted
 */

const SVG = "http://www.w3.org/2000/svg";

export class View {
  /** @type {Element[]} The elements that the widget knows by number. */
  hooked = [];
  /** @type {MountedElement} */
  #mounted;

  /** @param {Element} root Its static markup stays until the first render. */
  constructor(root) {
    this.root = root;
    this.#mounted = { dom: root, tag: root.localName, attributes: {}, children: [] };
  }

  /** @param {ElementTree} tree */
  render(tree) {
    this.hooked = [];
    this.#patchElement(this.#mounted, tree);
  }

  /**
   * The numbers of the hooked elements among these.
   * @param {EventTarget[]} targets
   */
  pathOf(targets) {
    const numbers = targets.map((target) => this.hooked.indexOf(/** @type {Element} */ (target)));
    return Uint32Array.from(numbers.filter((number) => number >= 0));
  }

  /**
   * @param {MountedElement} mounted
   * @param {ElementTree} tree
   */
  #patchElement(mounted, tree) {
    if (tree.isHooked) this.hooked.push(mounted.dom);
    patchAttributes(mounted, tree.attributes);
    const before = mounted.children;
    mounted.children = tree.children.map((child, index) =>
      this.#patchChild(before[index], child, mounted.dom),
    );
    const hasChanged =
      before.length !== mounted.children.length ||
      mounted.children.some((child, index) => child !== before[index]);
    // A page translator swaps nodes for its own. They may stay only as long as they are true.
    const hasLostElement = mounted.children.some(
      (child) => "tag" in child && !mounted.dom.contains(child.dom),
    );
    if (hasChanged || hasLostElement) placeChildren(mounted);
  }

  /**
   * Returns `old` itself, unless the child's node or its text is new.
   * @param {Mounted | undefined} old
   * @param {Tree} tree
   * @param {Element} parent
   * @returns {Mounted}
   */
  #patchChild(old, tree, parent) {
    if (typeof tree === "string") {
      const isSame = old && "text" in old && old.text === tree;
      return isSame ? old : { dom: document.createTextNode(tree), text: tree };
    }
    const isReusable = old && "tag" in old && old.tag === tree.tag;
    const mounted = isReusable ? old : blank(tree.tag, parent);
    this.#patchElement(mounted, tree);
    return mounted;
  }
}

/**
 * @param {string} tag
 * @param {Element} parent
 * @returns {MountedElement}
 */
function blank(tag, parent) {
  const namespace = tag === "svg" ? SVG : parent.namespaceURI;
  return { dom: document.createElementNS(namespace, tag), tag, attributes: {}, children: [] };
}

/**
 * Leaves in place the nodes that are there already, since moving one takes its focus.
 * @param {MountedElement} mounted
 */
function placeChildren({ dom, children }) {
  /** @type {Set<Node>} */
  const wanted = new Set(children.map((child) => child.dom));
  for (const node of [...dom.childNodes]) {
    if (!wanted.has(node)) node.remove();
  }
  let next = dom.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else dom.insertBefore(node, next);
  }
}

/**
 * @param {MountedElement} mounted
 * @param {Attributes} attributes
 */
function patchAttributes(mounted, attributes) {
  const { dom, attributes: old } = mounted;
  for (const name in old) {
    if (!(name in attributes)) dom.removeAttribute(name);
  }
  for (const name in attributes) {
    if (attributes[name] !== old[name]) dom.setAttribute(name, attributes[name]);
  }
  // Once a control has been used, its attribute no longer decides its state.
  if (dom instanceof HTMLInputElement) dom.checked = "checked" in attributes;
  if ("value" in attributes) {
    patchValue(/** @type {HTMLInputElement} */ (dom), attributes.value, old.value);
  }
  mounted.attributes = attributes;
}

/**
 * The widget tidies the spaces in what is typed, which must not move the caret. Any other change
 * shows at once, or the next key would write the old text over it.
 * @type {(field: HTMLInputElement, value: string, old?: string) => void}
 */
function patchValue(field, value, old) {
  const isAsTyped = () => value.replace(/\s/g, "") === field.value.replace(/\s/g, "");
  const isLeftAlone = field === document.activeElement && (value === old || isAsTyped());
  if (!isLeftAlone) field.value = value;
}
