// What differs between the two browsers: how each is started, and what only its own UI can do.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const identity = JSON.parse(readFileSync(new URL("../../identity.json", import.meta.url), "utf8"));
const FIREFOX_UUID = "6d617975-7473-4562-a100-000000000001";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`none of ${names.join(", ")} is on PATH`);
  return found;
}

/** With MAYUTSUBA_DISPLAY set to an X display, the tests can be watched there. */
const common = (home, env = {}) => ({
  userDataDir: home.profile,
  env: { ...home.env, ...env, DISPLAY: process.env.MAYUTSUBA_DISPLAY },
  headless: !process.env.MAYUTSUBA_DISPLAY,
  acceptInsecureCerts: true,
  defaultViewport: null,
  timeout: 120_000,
});

const chromium = {
  origin: `chrome-extension://${identity.chromiumId}`,

  launch: (home, port) =>
    puppeteer.launch({
      ...common(home),
      executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
      pipe: true,
      enableExtensions: true,
      // A service worker with a debugger attached is never stopped.
      targetFilter: (target) => target.type() !== "service_worker",
      args: [
        `--host-resolver-rules=MAP * 127.0.0.1:${port}`,
        "--no-proxy-server",
        "--disable-quic",
        "--disable-component-update",
        "--ignore-certificate-errors",
        "--window-size=1280,900",
        "--screen-info={1600x1200}",
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    }),

  install: (browser, path) =>
    browser._connection.send("Extensions.loadUnpacked", { path, enableInIncognito: true }),

  findPage: async (browser, url) => (await browser.pages()).find((page) => page.url() === url),

  clickOwnPage: (_browser, page, selector) => page.click(selector),

  /** No driver reaches the bookmarks bar, so this is the navigation that the bar would start. */
  async openBookmark(_browser, page, url) {
    const session = await page.createCDPSession();
    await session.send("Page.navigate", { url, transitionType: "auto_bookmark" });
    await session.detach();
  },

  /** Returns a way to read the processor time of the page's thread, in milliseconds. */
  async threadClock(_browser, page) {
    const session = await page.createCDPSession();
    await session.send("Performance.enable");
    return async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
    };
  },

  /** Does what "On specific sites" does on the extensions page. With no sites, it allows all. */
  async limitSiteAccess(browser, sites) {
    const page = await browser.newPage();
    await page.goto("chrome://extensions");
    const limit = async (extensionId, sites) => {
      const hostAccess = sites ? "ON_SPECIFIC_SITES" : "ON_ALL_SITES";
      await chrome.developerPrivate.updateExtensionConfiguration({ extensionId, hostAccess });
      for (const site of sites ?? [])
        await chrome.developerPrivate.addHostPermission(extensionId, site);
    };
    await page.evaluate(limit, identity.chromiumId, sites);
    await page.close();
  },

  async stopBackground(_browser, control) {
    const session = await control.createCDPSession();
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");
    await session.detach();
  },
};

/** Evaluates an expression in Firefox's own window, where `extension` is ours. */
export async function inFirefoxWindow({ connection }, expression) {
  const tree = await connection.send("browsingContext.getTree", { "moz:scope": "chrome" });
  const ours = `WebExtensionPolicy.getByID("${identity.firefoxId}")?.extension`;
  const { result } = await connection.send("script.evaluate", {
    expression: `(async (extension) => ${expression})(${ours})`,
    target: { context: tree.result.contexts[0].context },
    awaitPromise: true,
  });
  if (result.type !== "success") throw new Error(result.exceptionDetails.text);
  return result.result.value;
}

/** Runs in Firefox's window. The driver's own option would load the extension twice. */
function allowInPrivateWindows(id) {
  const module = ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs");
  const permissions = ["internal:privateBrowsingAllowed"];
  return module.ExtensionPermissions.add(id, { permissions, origins: [] });
}

/** Runs in Firefox's window, and does what the add-on's Permissions tab does. */
async function setSiteAccess(extension, sites) {
  const module = ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs");
  const all = extension.manifest.host_permissions;
  const change = (how, origins) =>
    module.ExtensionPermissions[how](extension.id, { permissions: [], origins }, extension);
  await change("remove", all);
  await change("add", sites ?? all);
}

/** Runs in Firefox's window, and does what a click in the front window's bookmarks menu does. */
async function clickNewBookmark(url) {
  const parentGuid = PlacesUtils.bookmarks.menuGuid;
  await PlacesUtils.bookmarks.insert({ parentGuid, url, index: 0 });
  const { root } = PlacesUtils.getFolderContents(parentGuid);
  const ownerWindow = Services.wm.getMostRecentWindow("navigator:browser");
  PlacesUIUtils.openNodeIn(root.getChild(0), "current", { ownerWindow });
  root.containerOpen = false;
}

/** Runs in Firefox's window. A process's first thread is the one that runs its pages. */
async function frontThreadTime() {
  const { osPid } = gBrowser.selectedBrowser.frameLoader.remoteTab;
  const { children } = await ChromeUtils.requestProcInfo();
  const { threads } = children.find(({ pid }) => pid === osPid);
  return threads[0].cpuTime / 1e6;
}

const firefox = {
  origin: `moz-extension://${FIREFOX_UUID}`,

  launch: (home, port) =>
    puppeteer.launch({
      ...common(home, { MOZ_HEADLESS_WIDTH: "1600", MOZ_HEADLESS_HEIGHT: "1200" }),
      browser: "firefox",
      executablePath: onPath("firefox-esr", "firefox"),
      args: ["--remote-allow-system-access", "--width=1280", "--height=900"],
      extraPrefsFirefox: {
        "network.dns.forceResolve": "127.0.0.1",
        "network.socket.forcePort": `80=${port};443=${port}`,
        "network.proxy.type": 0,
        "extensions.webextensions.uuids": JSON.stringify({ [identity.firefoxId]: FIREFOX_UUID }),
      },
    }),

  async install(browser, path) {
    await inFirefoxWindow(browser, `(${allowInPrivateWindows})("${identity.firefoxId}")`);
    await browser.installExtension(path);
  },

  /**
   * Firefox lists every tab, but announces none that starts in the extension's process (Mozilla's
   * bug 1755014) or changes process at once. Puppeteer knows only those that were announced.
   */
  async findPage(browser, url) {
    const { result } = await browser.connection.send("browsingContext.getTree", { maxDepth: 0 });
    const tab = result.contexts.find((tab) => tab.url === url);
    const known = async () =>
      (await browser.pages()).find((page) => page.mainFrame()._id === tab?.context);
    if (tab && !(await known())) browser.connection.emit("browsingContext.contextCreated", tab);
    return known();
  },

  openBookmark: (browser, _page, url) =>
    inFirefoxWindow(browser, `(${clickNewBookmark})(${JSON.stringify(url)})`),

  /** Drivers may give no input to an extension's page, so the click comes from Firefox's window. */
  async clickOwnPage(browser, page, selector) {
    const [x, y] = await page.$eval(selector, (element) => {
      element.scrollIntoView({ block: "center" });
      const { left, top, width, height } = element.getBoundingClientRect();
      return [mozInnerScreenX + left + width / 2, mozInnerScreenY + top + height / 2];
    });
    const at = `${x} - mozInnerScreenX, ${y} - mozInnerScreenY`;
    for (const type of ["mousemove", "mousedown", "mouseup"]) {
      await inFirefoxWindow(browser, `window.synthesizeMouseEvent("${type}", ${at})`);
    }
  },

  limitSiteAccess: (browser, sites) =>
    inFirefoxWindow(browser, `(${setSiteAccess})(extension, ${JSON.stringify(sites)})`),

  threadClock: (browser) => () => inFirefoxWindow(browser, `(${frontThreadTime})()`),

  stopBackground: (browser) =>
    inFirefoxWindow(browser, "extension.terminateBackground({ disableResetIdleForTest: true })"),
};

export const BROWSERS = { chromium, firefox };
