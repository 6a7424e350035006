// What is read, what a page can learn, and what is left behind.

import { readdir, readFile, readlink, stat } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { article, OPENING, PITCH, pitch, QUERY, sound } from "./harness/articles.ts";
import { overhearHost } from "./harness/overhearing.ts";
import { firstUnderline } from "./harness/overlays.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();

test("with no search, a page gets no content script and the host does not run", async () => {
  const page = await reader.open(reader.web.serve("https://a.example/typed", pitch()));
  await reader.popupIn(page, "no_search");
  const injected = async (tabId) => {
    const func = () => "mayutsuba" in globalThis;
    return (await chrome.scripting.executeScript({ target: { tabId }, func }))[0].result;
  };
  expect(await reader.control.evaluate(injected, await reader.tabId(page))).toBe(false);
  await expect.poll(() => reader.home.hosts()).toEqual([]);
  const result = await reader.openResult(QUERY, sound());
  await reader.score(result);
  expect(await reader.control.evaluate(injected, await reader.tabId(result))).toBe(true);
});

test("form fields and editable areas are never read", async () => {
  const overheard = await overhearHost(reader);
  const after = `<input value="秘密の一"><textarea>秘密の二</textarea><p contenteditable>秘密の三</p>
    <input type="password" hidden>`;
  await reader.score(await reader.openResult(QUERY, pitch({ after })));
  await expect.poll(overheard).toContain(PITCH);
  expect(await overheard()).not.toContain("秘密");
});

/** Takes a page that shows its first text through eleven more, each of which is underlined. */
async function useUpUnderlines(page) {
  await firstUnderline(page);
  for (let text = 2; text <= 12; text++) {
    await reloadWith(page, text);
    await firstUnderline(page);
  }
}

function reloadWith(page, text) {
  const after = `<form action="/sent"><button>送信</button></form>`;
  const html = article([...OPENING, `${PITCH}残りは${text}個です。`], { after });
  // Firefox's driver cannot reload a page that Back has restored from the cache.
  reader.web.serve(page.url(), html, { "cache-control": "no-store" });
  return page.reload();
}

async function expectNoUnderlines(page) {
  const popup = await reader.popupIn(page, "checked");
  expect(await popup.text()).toContain("Underline them");
  expect(await reader.highlighted(page)).toEqual([]);
  return popup;
}

test("a page that reloads with ever new text stops seeing underlines, each time the reader asks", async () => {
  const page = await reader.openResult(QUERY, pitch());
  await useUpUnderlines(page);
  await reloadWith(page, 13);
  await (await expectNoUnderlines(page)).press("Underline them on this page");
  await useUpUnderlines(page);
  await reloadWith(page, 14);
  await expectNoUnderlines(page);
});

test("a form and Back win a page no more underlines, but opening it as a result again does", async () => {
  const page = await reader.openResult(QUERY, pitch());
  const url = page.url();
  await useUpUnderlines(page);
  const sent = reader.web.serve("https://a.example/sent?", sound());
  await reader.click(page, "button");
  await reader.arrival(page, sent);
  await reader.go(page, -1, url);
  await reloadWith(page, 13);
  await (await expectNoUnderlines(page)).close();
  await reader.go(page, -1, `https://www.google.com/search?q=${encodeURIComponent(QUERY)}`);
  await reader.follow(page, url);
  await firstUnderline(page);
});

test("the least related words are within the bound too, and each request allows one text", async () => {
  const page = await reader.openResult(QUERY, pitch());
  await useUpUnderlines(page);
  await reloadWith(page, 13);
  await (await expectNoUnderlines(page)).press("Underline the least related words");
  await expect.poll(() => reader.highlighted(page, "off_topic")).not.toEqual([]);
  await page.$eval("p", (first) => first.append("郵便局の角を右折します。"));
  await expect.poll(() => reader.highlighted(page)).toEqual([]);
});

test("the host is told the page's origin, and no more of its address", async () => {
  const overheard = await overhearHost(reader);
  const page = await reader.openResult(QUERY, sound(), "https://www.example.go.jp/zq7?id=zq7");
  await reader.score(page);
  expect((await reader.pageState(page)).outcome.report.publisher).toBe("public");
  await expect.poll(overheard).toContain('"url":"https://www.example.go.jp"');
  expect(await overheard()).not.toContain("zq7");
});

test("a page cannot reach the extension, nor open the hover text with events of its own", async () => {
  const page = await reader.openResult(QUERY, pitch());
  const { x, y } = await firstUnderline(page);
  const attempt = async (origin, clientX, clientY) => {
    document.body.dispatchEvent(new MouseEvent("mousemove", { bubbles: true, clientX, clientY }));
    const file = await fetch(`${origin}/manifest.json`).catch(() => null);
    await new Promise((resolve) => setTimeout(resolve, 800));
    return {
      messaging: Boolean((globalThis.browser ?? globalThis.chrome)?.runtime),
      file: file !== null,
      hover: document.querySelector("[data-mayutsuba]") !== null,
    };
  };
  const found = await page.evaluate(attempt, reader.driver.origin, x, y);
  expect(found).toEqual({ messaging: false, file: false, hover: false });
});

test("a content script can neither command the host nor read the session", async () => {
  const page = await reader.openResult(QUERY, pitch());
  await reader.score(page);
  const attempt = async (tabId) => {
    const func = async () => [
      (await chrome.runtime.sendMessage({ type: "relay", request: { type: "hello" } })) ?? null,
      (await chrome.storage.session?.get(null).catch(() => null)) ?? null,
    ];
    return (await chrome.scripting.executeScript({ target: { tabId }, func }))[0].result;
  };
  expect(await reader.control.evaluate(attempt, await reader.tabId(page))).toEqual([null, null]);
});

test("nothing is remembered of a tab that has closed", async () => {
  await reader.score(await reader.openResult(QUERY, pitch()));
  expect(await reader.session()).toContain(QUERY);
  await reader.tidy();
  await expect.poll(() => reader.session()).not.toMatch(new RegExp(`${QUERY}|example`));
});

async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name));
}

/** A browser deletes its databases' journals whenever it likes. */
function readUnlessGone(path) {
  return readFile(path, "latin1").catch((error) => {
    if (error.code !== "ENOENT") throw error;
    return "";
  });
}

test.runIf(process.platform === "linux")(
  "browsing writes nothing down, and the host opens no socket",
  async () => {
    const { home } = reader;
    const snapshot = async () => {
      const files = (await filesIn(home.folder)).filter(
        (path) => !/\/(profile|\.[^/]+)\//.test(path),
      );
      return Promise.all(files.map(async (path) => [path, (await stat(path)).mtimeMs]));
    };
    const before = await snapshot();
    await reader.configure({ offSites: ["kept-setting.example"] });
    const page = await reader.openResult(
      `${QUERY} zq7query`,
      pitch({ after: "zq7text" }),
      "https://zq7site.example/",
    );
    await (await reader.popupIn(page, "checked")).ask(`${QUERY} zq7typed`);
    await expect
      .poll(() => reader.pageState(page))
      .toMatchObject({ query: `${QUERY} zq7typed`, outcome: { kind: "checked" } });

    const [pid] = await home.hosts();
    // Descriptors 0 to 2 are the browser's pipes, and what the browser was itself started with.
    const own = (await readdir(`/proc/${pid}/fd`)).filter((fd) => Number(fd) > 2);
    const open = await Promise.all(own.map((fd) => readlink(`/proc/${pid}/fd/${fd}`)));
    expect(open.some((path) => path.startsWith(home.data))).toBe(true);
    expect(open.filter((path) => path.startsWith("socket:"))).toEqual([]);

    expect(await snapshot()).toEqual(before);
    const local = await reader.control.evaluate(() => chrome.storage.local.get(null));
    expect(local).toEqual({ offSites: ["kept-setting.example"] });
    // The browser's own history has the addresses. These are its folders for the extension's data.
    const folders = /Extension Settings|Extension State|IndexedDB|Local Storage|moz-extension/;
    const kept = (await filesIn(home.profile)).filter((path) => folders.test(path));
    const text = (await Promise.all(kept.map(readUnlessGone))).join().replaceAll("\0", "");
    expect(text).toContain("kept-setting");
    expect(text).not.toContain("zq7");
  },
);
