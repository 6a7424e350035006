// Once allowed there, the extension works in private windows, and no query passes in or out.

import { expect, inject, test } from "vitest";
import { pitch, QUERY, sound } from "./harness/articles.ts";
import { inFirefoxWindow } from "./harness/browsers.ts";
import { readerForThisFile } from "./harness/suite.ts";
import { until } from "./harness/until.ts";

const reader = readerForThisFile();
const SEARCH = `https://www.google.com/search?q=${encodeURIComponent(QUERY)}`;
const RESULT = "https://a.example/article";

function searchPrivately(html) {
  return reader.openPrivately(reader.web.serveResults(SEARCH, [reader.web.serve(RESULT, html)]));
}

test("a result in a private window has its number, underlines and popup", async () => {
  const page = await searchPrivately(pitch());
  await reader.follow(page, RESULT);
  expect(await reader.score(page)).toBe((await reader.home.report(QUERY, pitch())).score);
  await reader.underlined(page);
  expect(await (await reader.popupIn(page, "checked")).topic()).toBe(QUERY);
});

test("a private search goes with its result into a new private tab", async () => {
  const search = await searchPrivately(sound());
  await search.click("a", { button: "middle" });
  await reader.score(await reader.pageAt(RESULT));
});

test("nothing is remembered of a private window that has closed", async () => {
  const page = await searchPrivately(sound());
  await reader.follow(page, RESULT);
  await reader.score(page);
  expect(await reader.session()).toContain(QUERY);
  await page.close();
  await expect.poll(() => reader.session()).not.toMatch(new RegExp(`${QUERY}|example`));
});

test("a bookmark ends a private search", async () => {
  const page = await searchPrivately(sound());
  await reader.openBookmark(page, RESULT);
  await reader.popupIn(page, "no_search");
});

// No driver reaches Chromium's context menu.
test.runIf(inject("browser") === "firefox").each([
  ["a new window keeps its query", "context-openlink", "checked"],
  ["a private window loses its query", "context-openlinkprivate", "no_search"],
])("an ordinary search's result that is opened in %s", async (_, item, state) => {
  const search = await reader.search(QUERY, [reader.web.serve(RESULT, sound())]);
  await search.waitForSelector("[data-mayutsuba=key-terms]");
  await search.click("h3", { button: "right" });
  const menu = "document.getElementById('contentAreaContextMenu')";
  await until(() => inFirefoxWindow(reader.browser, `${menu}.state === "open"`), "the menu");
  await inFirefoxWindow(reader.browser, `${menu}.activateItem(document.getElementById("${item}"))`);
  await reader.popupIn(await reader.pageAt(RESULT), state);
});
