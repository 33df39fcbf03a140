/** What a test may use of a page and still leave nothing behind that `wipe` misses. */
const HARMLESS =
  /^(_.*|constructor|then|mainFrame|locator|getBy\w+|goto|goBack|reload|url|title|evaluate|waitFor(URL|Function)|keyboard|touchscreen|(v|setV)iewportSize)$/;

const MAX_SPARES = 4;

/**
 * A script taps faster than any person, and the page would take its taps for double ones. So taps have
 * a clock of their own, on which they are `tapGap` milliseconds apart, however busy the machine is.
 * Nor does a script need time to see a new control, so those take taps at once.
 */
function paceTaps() {
  let now = 0;
  window.tapGap = 1000;
  const stamp = (event) => {
    now += window.tapGap;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  addEventListener("pointerdown", stamp, true);
  const noWait = new CSSStyleSheet();
  noWait.replaceSync(":root { --settle: initial }"); // with no duration, no animation is even made
  document.adoptedStyleSheets = [noWait];
}

/** One page in a browser context of its own. */
export class Tab {
  /** Hears of uncaught errors and breaches of the content security policy. */
  onError = () => {};
  /** Whether the tab may have a route, a listener, a permission or the like, which would reach the next test. */
  altered = false;
  #page;

  static async open(browser, options) {
    const context = await browser.newContext(options);
    await context.addInitScript(paceTaps);
    return new Tab(await context.newPage(), options);
  }

  constructor(page, options) {
    this.#page = page;
    this.options = options;
    this.origins = new Set();
    page.on("framenavigated", (frame) => this.origins.add(new URL(frame.url()).origin));
    page.context().on("weberror", (failure) => this.onError(failure.error().stack));
    page
      .context()
      .on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && this.onError(line.text()));
    this.page = new Proxy(page, {
      get: (_, name) => {
        if (typeof name === "string" && !HARMLESS.test(name)) this.altered = true;
        return typeof page[name] === "function" && name !== "constructor" ? page[name].bind(page) : page[name];
      },
    });
  }

  /** Leaves the app for a page of its server that runs no script, and forgets the visit. */
  async wipe(server) {
    const page = this.#page;
    await page.goto(`${server.url}healthz`);
    await page.evaluate(() => sessionStorage.clear());
    await page.setViewportSize(this.options.viewport);
    await page.mouse.move(0, 0);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.clearDataForOrigin", { origin: new URL(server.url).origin, storageTypes: "all" });
    await devtools.send("Network.clearBrowserCache");
    await devtools.send("Page.resetNavigationHistory");
    await devtools.detach();
  }

  close() {
    return this.#page.context().close();
  }
}

/** Hands one test's tabs on to the next, since starting a renderer costs more than most tests do. */
export class SpareTabs {
  #server;
  #tabs = [];

  constructor(server) {
    this.#server = server;
  }

  /** A wiped tab that was opened with these options, if there is one. */
  take(options) {
    const at = this.#tabs.findIndex((tab) => JSON.stringify(tab.options) === JSON.stringify(options));
    return at < 0 ? undefined : this.#tabs.splice(at, 1)[0];
  }

  /** Keeps a tab if it can be made as good as new, and closes it otherwise. */
  async giveBack(tab) {
    const { origin } = new URL(this.#server.url);
    if (tab.altered || [...tab.origins].some((visited) => visited !== origin)) return tab.close();
    await tab.wipe(this.#server);
    this.#tabs.push(tab);
    if (this.#tabs.length > MAX_SPARES) await this.#tabs.shift().close();
  }
}
