// Someone at a real browser, with the extension loaded and the real host installed.

import { expect } from "vitest";
import { QUERY } from "./articles.ts";
import { BROWSERS, inFirefoxWindow } from "./browsers.ts";
import { Home } from "./home.ts";
import { Popup } from "./popup.ts";
import { until } from "./until.ts";
import { Web } from "./web.ts";

export class Reader {
  tabIds = new WeakMap();

  async start(name, store: string | string[] = "small", env = {}) {
    this.name = name;
    this.driver = BROWSERS[name];
    this.web = await Web.start();
    this.home = await Home.create(name, store);
    Object.assign(this.home.env, env);
    this.browser = await this.driver.launch(this.home, this.web.port);
    await this.driver.install(this.browser, this.home.extension);
    // The first-run page stays open, and lends the tests the extension's APIs.
    this.control = await this.pageAt(`${this.driver.origin}/welcome.html`);
    await until(() => this.control.evaluate(() => document.querySelector(".examples") !== null));
    return this;
  }

  async stop() {
    await this.browser?.close();
    this.web?.stop();
    await this.home?.remove();
  }

  /** Leaves no tab and no setting behind. */
  async tidy() {
    await this.control.evaluate(async () => {
      for (const view of chrome.extension.getViews({ type: "popup" })) view.close();
      const { id } = await chrome.tabs.getCurrent();
      const others = (await chrome.tabs.query({})).filter((tab) => tab.id !== id);
      await chrome.tabs.remove(others.map((tab) => tab.id));
      await chrome.storage.local.clear();
    });
  }

  /** Waits for a tab that the driver did not open itself. */
  pageAt(url) {
    return until(async () => {
      const page = await this.driver.findPage(this.browser, url);
      const shown = () => document.readyState !== "loading" && location.href;
      return (await page?.evaluate(shown)) === url && page;
    }, url);
  }

  /** Types an address into a new tab. */
  async open(url) {
    const page = await this.browser.newPage();
    await page.goto(url);
    return page;
  }

  /** Types an address into a new private window, where the extension is allowed. */
  async openPrivately(url) {
    const blank = this.web.serve(`https://blank.example/${crypto.randomUUID()}`, "");
    const create = async (url) => void (await chrome.windows.create({ url, incognito: true }));
    await this.control.evaluate(create, blank);
    const page = await this.pageAt(blank);
    await page.goto(url);
    return page;
  }

  async openBookmark(page, url) {
    await page.bringToFront();
    await this.driver.openBookmark(this.browser, page, url);
    await this.arrival(page, url);
  }

  /** Presses Ctrl+Shift+T. */
  async reopenClosedTab() {
    if (this.name === "firefox") {
      return inFirefoxWindow(this.browser, "void SessionStore.undoCloseTab(window, 0)");
    }
    await this.control.bringToFront();
    const session = await this.control.createCDPSession();
    // With its native code, a key that the page leaves alone goes on to the browser.
    const key = {
      modifiers: 10,
      code: "KeyT",
      windowsVirtualKeyCode: 84,
      nativeVirtualKeyCode: 28,
    };
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
    await session.detach();
  }

  async openOwnPage(name, where = {}) {
    const url = `${this.driver.origin}/${name}`;
    await this.control.evaluate(async (tab) => void (await chrome.tabs.create(tab)), {
      url,
      ...where,
    });
    return this.pageAt(url);
  }

  search(query, results, address = "https://www.google.com/search?q=") {
    return this.open(this.web.serveResults(address + encodeURIComponent(query), results));
  }

  /** Clicks a link, and waits until the tab has come to `destination`. */
  async follow(page, href, destination = href) {
    await this.click(page, `a[href="${href}"]`);
    await this.arrival(page, destination);
  }

  async click(page, selector) {
    await page.bringToFront();
    await page.click(selector);
  }

  arrival(page, url) {
    const shown = () => document.readyState === "complete" && location.href;
    return until(async () => (await page.evaluate(shown)) === url, url);
  }

  async go(page, steps, destination) {
    // Later, since a cached page can come back before the driver has its answer.
    await page.evaluate((steps) => void setTimeout(() => history.go(steps)), steps);
    await this.arrival(page, destination);
  }

  /** Searches, and opens the one result, which has this markup. */
  async openResult(query, html, url = "https://a.example/article", headers = {}) {
    const page = await this.search(query, [this.web.serve(url, html, headers)]);
    await this.follow(page, url);
    return page;
  }

  /** The badge that the command line's score calls for. */
  async badgeFor(html, query = QUERY) {
    return String((await this.home.report(query, html)).score);
  }

  async tabId(page) {
    if (!this.tabIds.has(page)) {
      const find = async (url) => (await chrome.tabs.query({})).findLast((tab) => tab.url === url);
      const tab = await until(async () =>
        this.control.evaluate(find, await page.evaluate(() => location.href)),
      );
      this.tabIds.set(page, tab.id);
    }
    return this.tabIds.get(page);
  }

  async badge(page) {
    const read = (tabId) => chrome.action.getBadgeText({ tabId });
    return this.control.evaluate(read, await this.tabId(page));
  }

  async tooltip(page) {
    const read = (tabId) => chrome.action.getTitle({ tabId });
    return this.control.evaluate(read, await this.tabId(page));
  }

  /** The badge changes a little apart from the popup and the page, so it is always waited for. */
  expectBadge(page) {
    return expect.poll(() => this.badge(page));
  }

  /** Waits for a number on the badge. */
  async score(page) {
    return Number((await until(async () => /^\d+$/.exec(await this.badge(page)), "a score"))[0]);
  }

  /** The text of each painted range in reading order, as the page itself can see it. */
  highlighted(page, name = "mayutsuba-(?!found)") {
    const read = (name) =>
      [...CSS.highlights]
        .flatMap(([key, ranges]) => (key.match(name) ? [...ranges] : []))
        .sort((one, other) => one.compareBoundaryPoints(Range.START_TO_START, other))
        .map(String);
    return page.evaluate(read, name);
  }

  /** The page gets its answer after the badge, so a number alone does not say that it has come. */
  underlined(page) {
    return until(async () => (await this.highlighted(page)).length > 0, "underlines");
  }

  async popup(page) {
    await page.bringToFront();
    return Popup.open(await this.frontControl());
  }

  /** In Firefox only a private page of the extension can see a private window's popup. */
  async frontControl() {
    if (this.name !== "firefox") return this.control;
    const front = async () =>
      (await chrome.tabs.query({ active: true, lastFocusedWindow: true }))[0];
    const { incognito, windowId } = await this.control.evaluate(front);
    if (!incognito) return this.control;
    return this.openOwnPage(`options.html#${crypto.randomUUID()}`, { windowId, active: false });
  }

  /** Opens the popup, and waits until it is in this state. */
  async popupIn(page, state) {
    const popup = await this.popup(page);
    const reached = async () => {
      const now = await popup.state();
      if (now !== state) throw new Error(`it is in ${now}`);
      return popup;
    };
    return until(reached, `the popup's state ${state}`);
  }

  /** The topic and the outcome that the background has stored for the popup. */
  async pageState(page) {
    const read = async (key) => (await chrome.storage.session.get(key))[key];
    return this.control.evaluate(read, `page:${await this.tabId(page)}`);
  }

  /** All that the extension holds in memory, as JSON. */
  session() {
    return this.control.evaluate(async () =>
      JSON.stringify(await chrome.storage.session.get(null)),
    );
  }

  configure(settings) {
    return this.control.evaluate((settings) => chrome.storage.local.set(settings), settings);
  }

  /** Also ends the host, whose port goes with it. */
  async stopBackground() {
    await this.driver.stopBackground(this.browser, this.control);
    await until(async () => (await this.home.hosts()).length === 0, "the host to end");
  }
}
