// Each of these functions is sent to a page as text, and so uses nothing from outside itself.

/**
 * Does to a page what Chrome's Translate does, and goes on doing it as the page changes. It merges neighbouring text
 * nodes, puts two nested `<font>` elements in place of each sentence, and moves an inline element as word order would.
 * The words stay the same, so that a test can still read them.
 */
export function translate() {
  const font = (...children) => {
    const made = document.createElement('font');
    made.style.verticalAlign = 'inherit';
    made.append(...children);
    return made;
  };
  const isDue = (text) =>
    /\p{L}|\d/u.test(text.data) &&
    text.parentElement.translate &&
    !text.parentElement.closest('font, svg, script, style, textarea, noscript');
  const pass = () => {
    const parents = new Set();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (isDue(walker.currentNode)) parents.add(walker.currentNode.parentElement);
    for (const parent of parents) {
      parent.normalize();
      for (const child of [...parent.childNodes]) {
        if (child instanceof Text && isDue(child)) {
          child.replaceWith(...child.data.split(/(?<=\. )/).map((sentence) => font(font(sentence))));
        } else if (child.nodeName === 'B' || child.nodeName === 'BDI') child.replaceWith(child);
      }
    }
    observer.takeRecords();
  };
  const observer = new MutationObserver(() => setTimeout(pass));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  document.documentElement.classList.add('translated-ltr');
  pass();
}

/** Takes away what JavaScript has gained since Safari 15.4, and container queries as far as a script can tell. */
export function age() {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  const newer = new Map([
    [Array.prototype, 'toSorted toReversed toSpliced with'],
    [Object.getPrototypeOf(Uint8Array.prototype), 'toSorted toReversed with'],
    [Array, 'fromAsync'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'withResolvers try'],
    [String.prototype, 'isWellFormed toWellFormed'],
    [Set.prototype, 'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom'],
    [iterators, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [AbortSignal, 'any timeout'],
    [URL, 'canParse parse'],
    [HTMLFormElement.prototype, 'requestSubmit'],
    [Element.prototype, 'checkVisibility'],
    [Navigator.prototype, 'userActivation wakeLock'],
    [Document.prototype, 'startViewTransition'],
    [window, 'requestIdleCallback Iterator scheduler navigation'],
  ]);
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
  const { get } = Object.getOwnPropertyDescriptor(HTMLElement.prototype, 'style');
  const style = () =>
    new Proxy(get.call(document.documentElement), {
      has: (real, name) => name !== 'container' && name in real,
      get: (real, name) => (typeof real[name] === 'function' ? real[name].bind(real) : real[name]),
      set: (real, name, value) => Reflect.set(real, name, value),
    });
  Object.defineProperty(HTMLHtmlElement.prototype, 'style', { get: style });
}

/** Videos and chimes are set up as ever, and neither decoded nor mixed, which goes on for as long as a page is open. */
export function silence() {
  HTMLMediaElement.prototype.play = async () => {};
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super({ length: 1, sampleRate: 44_100 });
    }
    async resume() {}
  };
}

/**
 * A network that hands over a socket's updates in bursts, in their order, so that a page is drawn once for many moves of a
 * hall of bots. Any other message comes at once, and brings those before it.
 */
export function inBursts() {
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      const held = [];
      const release = () => {
        for (const data of held.splice(0)) this.dispatchEvent(new MessageEvent('message', { data }));
      };
      this.addEventListener('message', (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        held.push(event.data);
        if (event.data.startsWith?.('{"type":"update"') === false) release();
        else if (held.length === 1) setTimeout(release, 400);
      });
      this.addEventListener('close', release);
    }
  };
}

/** Notes each video that a page plays, and each audio context and tone that it makes. */
export function overhear() {
  window.heard = { videos: new Set(), contexts: [], tones: 0 };
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    window.heard.videos.add(this);
    return play.call(this);
  };
  // As on iOS, a context starts only inside a gesture's own handler.
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts.push(this);
      if (!window.event?.isTrusted) void this.suspend();
    }
    resume() {
      if (this.state === 'running' || /click|touchend|keydown/.test(window.event?.type)) return super.resume();
      return new Promise((resolve) => this.addEventListener('statechange', resolve));
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.heard.tones++;
    start.call(this, when);
  };
}

/** The first text on show that is not what React last rendered there, going by React's own tree. */
export function staleText() {
  const rendered = (fiber) => {
    const { children } = fiber.memoizedProps ?? {};
    if (typeof fiber.memoizedProps === 'string') return fiber.memoizedProps;
    if (fiber.stateNode?.containerInfo && fiber.return) return '';
    if (typeof fiber.type === 'string' && !fiber.child) {
      return ['string', 'number'].includes(typeof children) ? String(children) : fiber.stateNode.textContent;
    }
    let text = '';
    for (let child = fiber.child; child; child = child.sibling) text += rendered(child);
    return text;
  };
  const app = document.getElementById('app');
  const root = app[Object.keys(app).find((key) => key.startsWith('__reactContainer'))].stateNode.current;
  const [wanted, shown] = [rendered(root), app.textContent];
  if (wanted === shown) return undefined;
  const at = [...Array(wanted.length + 1).keys()].find((index) => wanted[index] !== shown[index]);
  const around = (text) => text.slice(Math.max(0, at - 30), at + 30);
  return `“${around(shown)}” is shown for “${around(wanted)}”`;
}
