/** After one of these, a tab cannot be put back as it was. */
const LASTING = ['routeWebSocket', 'exposeFunction', 'exposeBinding'];

let loans = 0;

/** Runs in the page. A blank tab cannot reach its `sessionStorage`, so the first page of each loan empties it. */
function forgetEarlierLoans(loan) {
  if (location.protocol !== 'http:' || sessionStorage.loan === loan) return;
  sessionStorage.clear();
  sessionStorage.loan = loan;
}

/** Tells `note` what each call of a method gave. */
export function watch(owner, method, note) {
  const real = owner[method].bind(owner);
  owner[method] = async (...args) => {
    const result = await real(...args);
    note(result, ...args);
    return result;
  };
}

/**
 * A tab that one device after another uses. It keeps the client's files and fonts in memory, so a page opens in it for half
 * of what a new tab costs. Closing its page only blanks it, and undoes what the test had added.
 */
export class Tab {
  page;
  isLent = false;
  #undo = [];
  #isSpoiled = false;
  #session;
  #close;

  static async open(context) {
    const page = await context.newPage();
    return new Tab(page, await context.newCDPSession(page));
  }

  constructor(page, session) {
    this.page = page;
    this.#session = session;
    this.#close = page.close.bind(page);
    page.close = () => this.#takeBack();
    watch(page, 'addInitScript', (script) => this.#undo.push(() => script.dispose()));
    watch(page, 'route', () => this.#undo.push(() => page.unrouteAll({ behavior: 'ignoreErrors' })));
    for (const method of LASTING) watch(page, method, () => (this.#isSpoiled = true));
    watch(page.context(), 'newCDPSession', (added, target) => {
      // The test may have detached it already.
      if (target === page) this.#undo.push(() => added.detach().catch(() => {}));
    });
  }

  async lend() {
    this.isLent = true;
    await this.page.addInitScript(forgetEarlierLoans, String(++loans));
    return this.page;
  }

  async #takeBack() {
    const { page } = this;
    if (!this.isLent) return;
    for (const event of page.eventNames()) if (event !== 'close' && event !== 'crash') page.removeAllListeners(event);
    await Promise.all(this.#undo.splice(0).map((undo) => undo()));
    if (this.#isSpoiled) await this.#close();
    else {
      // A page that is reloading itself interrupts this.
      await page
        .goto('about:blank')
        .then(() => this.#session.send('Page.resetNavigationHistory'))
        .catch(() => this.#close());
    }
    this.isLent = false;
  }
}
