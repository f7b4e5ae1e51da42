/** The children that React gave an element, for each whose children a translator has changed since. */
const originals = new WeakMap<Node, Node[]>();
/** The element that each of those children belongs in. */
const homes = new WeakMap<Node, Node>();
/** What React wrote in a text node that a translator has written over. */
const wordings = new WeakMap<Node, string>();

const { appendChild, insertBefore, removeChild } = Node.prototype;
const observer = new MutationObserver(remember);

/** A translator that runs in the page, as Chrome's does on iOS, is at work. Others never meet the methods below. */
let translating = false;

/**
 * Lets React and a browser's Translate share the page. A translator merges, replaces and reorders the nodes that React
 * holds, so React would throw on removing one, and write new words to one that is no longer shown. Just before React
 * touches an element's children, they are therefore put back as it left them. The translator then translates them afresh.
 */
export function allowTranslation(): void {
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  Node.prototype.appendChild = function <T extends Node>(this: Node, child: T): T {
    return this.insertBefore(child, null);
  };
  Node.prototype.insertBefore = function <T extends Node>(this: Node, child: T, next: Node | null): T {
    if (isFont(child) && !translating) {
      translating = true;
      queueMicrotask(() => {
        translating = false;
      });
    }
    change(
      () => restore(this),
      () => insertBefore.call(this, child, next?.parentNode === this ? next : null),
    );
    return child;
  };
  Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
    change(
      () => restore(this),
      () => child.parentNode && removeChild.call(child.parentNode, child),
    );
    return child;
  };
  for (const property of ['nodeValue', 'textContent']) {
    const native = Object.getOwnPropertyDescriptor(Node.prototype, property);
    Object.defineProperty(Node.prototype, property, {
      ...native,
      set(this: Node, text: string | null): void {
        change(
          () => prepareToWrite(this),
          () => native?.set?.call(this, text),
        );
      },
    });
  }
}

const isFont = (node: Node): boolean => node.nodeName === 'FONT';

/** Makes one of the page's own changes, which the observer is not told of. */
function change(prepare: () => void, make: () => void): void {
  if (translating) {
    make();
    return;
  }
  remember(observer.takeRecords());
  prepare();
  make();
  observer.takeRecords();
}

function prepareToWrite(node: Node): void {
  const parent = node.parentNode;
  // React writes an element's only text to whichever text node it finds there, which may be the translator's.
  if (node instanceof Text && parent && originals.get(parent)?.includes(node) === false) forget(parent);
  restore((node instanceof Text && (homes.get(node) ?? parent)) || node);
  wordings.delete(node);
}

/** Works back from the changes that someone else has made to how things stood before them. */
function remember(changes: MutationRecord[]): void {
  if (changes.length === 0) return;
  const before = new Map<Node, Node[]>();
  for (const { target, oldValue, addedNodes, removedNodes } of changes) {
    if (oldValue !== null && !wordings.has(target)) wordings.set(target, oldValue);
    const translated = [...addedNodes].some(isFont) || [...removedNodes].some((node) => node instanceof Text);
    if (translated && !originals.has(target) && !before.has(target)) before.set(target, [...target.childNodes]);
  }
  for (const { target, previousSibling, addedNodes, removedNodes } of changes.toReversed()) {
    const children = before.get(target);
    children?.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, addedNodes.length, ...removedNodes);
  }
  for (const [parent, children] of before) {
    originals.set(parent, children);
    // A translator may move a node through an element of its own, which is not its home.
    for (const child of children) if (!homes.has(child) && !isFont(parent)) homes.set(child, parent);
  }
}

/** Moves as little as it can, since an element that is moved loses the focus. */
function restore(parent: Node): void {
  // An element in the middle of a sentence may itself have been replaced by a copy.
  const home = !parent.isConnected && homes.get(parent.getRootNode());
  if (home) restore(home);
  const children = originals.get(parent);
  if (!children) return;
  forget(parent);
  for (const child of [...parent.childNodes]) if (!children.includes(child)) removeChild.call(parent, child);
  for (const [index, child] of children.entries()) {
    const there = parent.childNodes[index];
    if (!there) appendChild.call(parent, child);
    else if (there !== child) insertBefore.call(parent, child, there);
    if (child instanceof Text) child.data = wordings.get(child) ?? child.data;
    wordings.delete(child);
  }
}

function forget(parent: Node): void {
  for (const child of originals.get(parent) ?? []) homes.delete(child);
  originals.delete(parent);
}
