// How a query follows the reader, and where it ends.

import { expect, test } from "vitest";
import {
  article,
  link,
  OPENING,
  PITCH,
  paragraphs,
  pitch,
  QUERY,
  SLEEP,
  sound,
} from "./harness/articles.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();
const serve = (url, body, headers?) => reader.web.serve(url, body, headers);

async function expectNoSearch(page) {
  await reader.popupIn(page, "no_search");
  await reader.expectBadge(page).toBe("");
  expect(await reader.highlighted(page)).toEqual([]);
}

test.each([
  "https://www.google.co.jp/search?hl=ja&q=",
  "https://search.yahoo.co.jp/search?p=",
  "https://www.bing.com/search?q=",
  "https://duckduckgo.com/?q=",
  "https://search.brave.com/search?q=",
  "https://www.ecosia.org/search?q=",
  "https://kagi.com/search?q=",
  "https://www.startpage.com/do/search?query=",
])("a result of %s is scored", async (engine) => {
  const result = serve("https://a.example/article", sound());
  const page = await reader.search(QUERY, [result], engine);
  await reader.follow(page, result);
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
});

test("a search that is sent by POST is followed", async () => {
  const result = serve("https://a.example/article", sound());
  const box = `<input name="query" value="${QUERY}">`;
  const results = reader.web.serveResults("https://www.startpage.com/sp/search", [result], box);
  const form = `<form method="post" action="/sp/search">${box}<button>検索</button></form>`;
  const page = await reader.open(serve("https://www.startpage.com/", form));
  await reader.click(page, "button");
  await reader.arrival(page, results);
  await page.waitForSelector("[data-mayutsuba=key-terms]");
  await reader.follow(page, result);
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
});

test("a host that only looks like an engine is none", async () => {
  const result = serve("https://a.example/article", pitch());
  const page = await reader.search(
    QUERY,
    [result],
    "https://www.google.com.evil.example/search?q=",
  );
  await reader.follow(page, result);
  await expectNoSearch(page);
});

test("an engine that searches without loading a page is followed", async () => {
  const result = serve("https://a.example/article", sound());
  const page = await reader.search("睡眠", [result]);
  await page.evaluate((query) => history.pushState(null, "", `?q=${query}`), QUERY);
  await reader.follow(page, result);
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
});

test("a result keeps its query through a server's, a script's and a refresh's redirects", async () => {
  const result = serve("https://a.example/article", pitch());
  const refresh = serve(
    "https://c.example/",
    `<meta http-equiv="refresh" content="0;url=${result}">`,
  );
  const late = serve(
    "https://d.example/",
    `<script>setTimeout(() => location.replace("${refresh}"), 400)</script>`,
  );
  const script = serve("https://www.google.com/url", `<script>location.href = "${late}"</script>`);
  const advert = serve("https://ads.example/click", "", { status: 302, location: script });
  const page = await reader.search(QUERY, [advert]);
  await reader.follow(page, advert, result);
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
  await reader.underlined(page);
});

test("results in new tabs belong to the search that they came from", async () => {
  const [quake, sleep] = [
    serve("https://a.example/quake", pitch()),
    serve("https://a.example/sleep", article(SLEEP)),
  ];
  const searches = [await reader.search(QUERY, [quake]), await reader.search("睡眠", [sleep])];
  await searches[0].bringToFront();
  await searches[0].click("a", { button: "middle" });
  await searches[1].$eval("a", (a) =>
    Object.assign(a, { target: "_blank", rel: "noopener noreferrer" }),
  );
  await reader.click(searches[1], "a");
  await reader.expectBadge(await reader.pageAt(quake)).toBe(await reader.badgeFor(pitch()));
  await reader
    .expectBadge(await reader.pageAt(sleep))
    .toBe(await reader.badgeFor(article(SLEEP), "睡眠"));
  for (const search of searches) expect(await reader.badge(search)).toBe("");
});

test("Back, Forward and reloading show each page's own badge", async () => {
  const second = serve("https://a.example/article/page/2", pitch());
  const page = await reader.openResult(QUERY, sound({ after: link(second) }));
  const [first, high, low] = [
    page.url(),
    await reader.badgeFor(sound()),
    await reader.badgeFor(pitch()),
  ];
  await reader.expectBadge(page).toBe(high);
  await reader.follow(page, second);
  await reader.expectBadge(page).toBe(low);
  await reader.go(page, -1, first);
  await reader.expectBadge(page).toBe(high);
  await reader.go(page, -1, `https://www.google.com/search?q=${encodeURIComponent(QUERY)}`);
  await reader.expectBadge(page).toBe("");
  await reader.go(page, 2, second);
  await reader.expectBadge(page).toBe(low);
  serve(second, sound());
  await page.evaluate(() => location.reload());
  await reader.expectBadge(page).toBe(high);
});

test("a result that has been open for an hour keeps its number through a reload", async () => {
  const page = await reader.openResult(QUERY, pitch());
  await reader.underlined(page);
  await reader.stopBackground();
  const age = async (key) => {
    const earlier = (name, value) => (name === "at" ? value - 3_600_000 : value);
    const stored = JSON.stringify(await chrome.storage.session.get(key));
    await chrome.storage.session.set(JSON.parse(stored, earlier));
  };
  await reader.control.evaluate(age, `tab:${await reader.tabId(page)}`);
  serve(page.url(), sound());
  await page.reload();
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
});

test("a tab whose report is not among the latest 50 keeps its badge, and is read again for its popup", async () => {
  const old = await reader.openResult(QUERY, pitch());
  const score = await reader.score(old);
  const oldId = await reader.tabId(old);
  const session = () => reader.control.evaluate(() => chrome.storage.session.get(null));
  const newest = async () => (await session()).reports[0];
  await expect.poll(newest).toBe(oldId);
  // Numbers stand for 48 tabs that were scored since, which would be slow to open.
  const reports = [...Array.from({ length: 48 }, (_, n) => -2 - n), oldId];
  await reader.control.evaluate((reports) => chrome.storage.session.set({ reports }), reports);
  for (const [name, kept] of [
    ["50th", true],
    ["51st", false],
  ]) {
    const page = await reader.openResult(QUERY, sound(), `https://a.example/${name}`);
    await expect.poll(newest).toBe(await reader.tabId(page));
    expect(`page:${oldId}` in (await session())).toBe(kept);
  }
  expect(await reader.score(old)).toBe(score);
  await reader.popupIn(old, "checked");
});

test.each([
  ["a typed address", (page, url) => page.goto(url)],
  ["a bookmark", (page, url) => reader.openBookmark(page, url)],
])("the query ends at %s, and is there again after Back", async (_, leave) => {
  const page = await reader.openResult(QUERY, sound());
  const [result, score] = [page.url(), await reader.score(page)];
  await leave(page, serve("https://a.example/elsewhere", pitch()));
  await expectNoSearch(page);
  await reader.go(page, -1, result);
  expect(await reader.score(page)).toBe(score);
});

test("a bookmark that is opened from a search page is no result of it", async () => {
  const listed = serve("https://a.example/article", pitch());
  const page = await reader.search(QUERY, [listed]);
  await reader.openBookmark(page, listed);
  await expectNoSearch(page);
});

test("the query ends at a submitted form", async () => {
  const sent = serve("https://a.example/sent", pitch());
  const form = `<form method="post" action="${sent}"><button>送る</button></form>`;
  const page = await reader.openResult(QUERY, sound({ after: form }));
  await reader.score(page);
  await reader.click(page, "button");
  await reader.arrival(page, sent);
  await expectNoSearch(page);
});

test("a single-page application's next page of the article gets its own badge", async () => {
  const page = await reader.openResult(QUERY, sound());
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
  const tidyAddressAndMove = (html) => {
    for (const n of [1, 2, 3, 4]) history.replaceState(null, "", `?scrolled=${n}`);
    history.pushState(null, "", "/article?page=2");
    setTimeout(() => Object.assign(document.querySelector("article"), { innerHTML: html }), 200);
  };
  await page.evaluate(tidyAddressAndMove, paragraphs([...OPENING, PITCH]));
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
});

test("jumps within the page keep its badge and its underlines", async () => {
  const parts = ["#1", "#2"];
  const after = parts.map((part) => link(part)).join("");
  const page = await reader.openResult(QUERY, pitch({ after }));
  const score = await reader.score(page);
  await reader.underlined(page);
  const result = page.url();
  for (const part of parts) await reader.follow(page, part, result + part);
  await page.evaluate(() => history.replaceState(null, "", "?tidied"));
  await reader.popupIn(page, "checked");
  await reader.expectBadge(page).toBe(String(score));
  expect(await reader.highlighted(page)).not.toEqual([]);
});

test("text that loads late is scored", async () => {
  const page = await reader.openResult(QUERY, article(["読み込み中です。"]));
  await reader.expectBadge(page).toBe("–");
  await page.$eval(
    "article",
    (body, innerHTML) => Object.assign(body, { innerHTML }),
    paragraphs([...OPENING, PITCH]),
  );
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
});

test("the search outlasts a restart of the background", async () => {
  const result = serve("https://a.example/article", sound());
  const page = await reader.search(QUERY, [result]);
  await page.waitForSelector("[data-mayutsuba=key-terms]");
  await reader.stopBackground();
  await reader.follow(page, result);
  await reader.expectBadge(page).toBe(await reader.badgeFor(sound()));
});

test("twenty results opened at once are all scored", async () => {
  const urls = Array.from({ length: 20 }, (_, n) => serve(`https://a.example/${n}`, sound()));
  const page = await reader.search(QUERY, urls);
  await page.$$eval("a", (links) => links.map((a) => open(a.href)).length);
  const badges = async () => {
    const tabs = await chrome.tabs.query({ url: "https://a.example/*" });
    return Promise.all(tabs.map((tab) => chrome.action.getBadgeText({ tabId: tab.id })));
  };
  await expect
    .poll(() => reader.control.evaluate(badges))
    .toEqual(Array(20).fill(await reader.badgeFor(sound())));
});
