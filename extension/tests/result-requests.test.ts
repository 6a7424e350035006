// Checking a search page's results: what is requested, and what the search page can do about it.

import { expect, test } from "vitest";
import { claim, QUERY, sound } from "./harness/articles.ts";
import { boxInCard, clickInCard } from "./harness/overlays.ts";
import {
  fetched,
  fetchedUrls,
  listOf,
  markers,
  openSearch,
  recordingReader,
  SEARCH,
  startCheck,
} from "./harness/results.ts";

const reader = recordingReader();
const serve = (url, body = sound(), headers?) => reader.web.serve(url, body, headers);
const redirect = (url, location) => serve(url, "", { status: 302, location });
const open = () => fetched(reader).filter(({ isOpen }) => isOpen);
const SCORED = expect.stringMatching(/^\d+ /);

test("the search page cannot start a check, by its own events or under a transparent card", async () => {
  const page = await openSearch(reader, listOf([serve("https://early.example/")]));
  const { x, y } = await boxInCard(reader, page, "button");
  const attempt = (clientX, clientY) => {
    const card = document.querySelector("[data-mayutsuba]");
    card.click();
    card.focus();
    card.dispatchEvent(
      new MouseEvent("click", { bubbles: true, composed: true, clientX, clientY }),
    );
    card.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: "Enter" }));
    window.find("Check results");
  };
  await page.evaluate(attempt, x + 5, y + 5);
  await page.keyboard.press("Enter");
  await page.$eval("body", (body) => (body.style.opacity = "0"));
  await clickInCard(reader, page, "button");
  // A real click on other results shows that the attempts have had their time.
  const late = serve("https://late.example/");
  await page.$eval("a", (link, href) => (link.href = href), late);
  await page.$eval("body", (body) => (body.style.opacity = "1"));
  await clickInCard(reader, page, "button");
  await markers(reader, page, 1);
  expect(fetchedUrls(reader)).toEqual([late]);
});

test("the search page can neither find, measure nor read a score or its reason", async () => {
  const links = [
    serve("https://a.example/"),
    serve("https://b.example/", claim()),
    serve("https://c.example/", "", { status: 500 }),
  ];
  const page = await startCheck(reader, links);
  await markers(reader, page, 3);
  await page.hover("li:nth-child(2) [data-mayutsuba=marker]");
  await page.waitForSelector("[data-mayutsuba=hover]");
  const seen = await page.$$eval("[data-mayutsuba=marker]", (hosts) => ({
    found: ["Big claims", "Nothing noted", "of 100", "結果"].filter((text) =>
      window.find(text, false, false, true),
    ),
    text: [
      // biome-ignore lint/performance/useDomNodeTextContent: the page may try the rendered text.
      document.body.innerText,
      getSelection().selectAllChildren(document),
      getSelection(),
    ].join(),
    looks: hosts.map(
      (host) => `${host.outerHTML} ${host.shadowRoot} ${host.offsetWidth} ${host.offsetHeight}`,
    ),
  }));
  expect(seen.found).toEqual(["結果"]);
  expect(seen.text).not.toMatch(/Big claims|Nothing noted|Not checked/);
  expect(new Set(seen.looks).size).toBe(1);
});

test("a request has no cookie, referrer or query, and leaves no cookie or cache entry", async () => {
  await reader.open(
    serve("https://a.example/before", sound(), { "set-cookie": "old=1; SameSite=None; Secure" }),
  );
  const headers = {
    "set-cookie": "new=1; SameSite=None; Secure",
    "cache-control": "max-age=600",
    link: "<https://b.example/hint>; rel=preload; as=image",
  };
  const html = sound({
    after: '<img src="https://b.example/image"><script src="https://b.example/js"></script>',
  });
  const url = serve("https://a.example/article", html, headers);
  const page = await startCheck(reader, [`${url}?utm_term=${QUERY}#:~:text=${QUERY}`]);
  expect(await markers(reader, page, 1)).toEqual([SCORED]);
  expect(fetchedUrls(reader)).toEqual([url]);
  expect(Object.keys(fetched(reader)[0].headers).join()).not.toMatch(/cookie|referer|origin/);
  expect(reader.web.requests.filter((request) => request.url.includes("b.example"))).toEqual([]);
  const kept = (url) =>
    fetch(url, { cache: "force-cache", credentials: "omit" }).then((reply) => reply.text());
  serve(url, "changed");
  expect(await reader.control.evaluate(kept, url)).toBe("changed");
  await reader.open(url);
  expect(reader.web.requests.findLast((request) => request.url === url).headers.cookie).toBe(
    "old=1",
  );
});

test("a forbidden address is never requested, neither as a link nor through redirects", async () => {
  await reader.configure({ offSites: ["off.example"] });
  const forbidden = {
    "https://nas.internal/": "private",
    "http://router/": "private",
    "https://blog.off.example/": "turned off",
    "https://name:secret@a.example/": "not public",
    [`https://shop.example/find?word=${encodeURIComponent(QUERY)}`]: "your query",
    "https://ad.doubleclick.net/click": "advert",
    "https://www.google.com/preferences": "engine",
  };
  const addresses = Object.keys(forbidden);
  const seconds = addresses.map((url, n) => redirect(`https://second.example/${n}`, url));
  const firsts = seconds.map((url, n) => redirect(`https://first${n}.example/`, url));
  const page = await startCheck(reader, [...firsts, ...addresses]);
  const reasons = Object.values(forbidden).map((why) => `Not checked: ${why}`);
  // An advert and the engine's own page are no results, so their links get no marker.
  expect(await markers(reader, page, 12)).toEqual([...reasons, ...reasons.slice(0, -2)]);
  expect(fetchedUrls(reader)).toEqual([...firsts, ...seconds].sort());
});

test("a private window's results are not requested, and its popup says so", async () => {
  const late = serve("https://late.example/");
  const ordinary = await openSearch(reader, listOf([late]));
  const search = reader.web.serveResults(`${SEARCH}&private`, [serve("https://secret.example/")]);
  const page = await reader.openPrivately(search);
  await clickInCard(reader, page, "button");
  const popup = await reader.popupIn(page, "search");
  await expect.poll(() => popup.text()).toContain("not checked in a private window");
  // Both buttons are disabled, so this is what the popup's would send.
  const command = { type: "list_results", tabId: await reader.tabId(page) };
  await reader.control.evaluate((command) => chrome.runtime.sendMessage(command), command);
  await popup.close();
  await clickInCard(reader, ordinary, "button");
  await markers(reader, ordinary, 1);
  expect(fetchedUrls(reader)).toEqual([late]);
});

test("an engine's redirect is skipped where it can be read, and else followed without the query", async () => {
  const [plain, moved, refreshed] = ["a", "b", "c"]
    .map((name) => serve(`https://${name}.example/記事`))
    .map(encodeURI);
  const goto = redirect(
    "https://www.google.com/goto?url=TOKEN",
    Buffer.from(decodeURI(moved)).toString("latin1"),
  );
  const url = serve(
    "https://www.google.com/url?url=TOKEN",
    `<noscript><meta http-equiv="refresh" content="0;url=${refreshed}"></noscript>`,
  );
  const page = await startCheck(reader, [
    `/url?q=${QUERY}&url=${encodeURIComponent(plain)}`,
    goto,
    `${url}&q=${QUERY}`,
  ]);
  expect(await markers(reader, page, 3)).toEqual([SCORED, SCORED, SCORED]);
  expect(fetchedUrls(reader)).toEqual([plain, moved, refreshed, goto, url]);
});

test("twenty results are requested, four at a time", async () => {
  const links = Array.from({ length: 23 }, (_, n) => serve(`https://s${n}.example/`));
  const releases = links.map((link) => reader.web.hold(link));
  const page = await startCheck(reader, links);
  await expect.poll(open).toHaveLength(4);
  releases[0]();
  await markers(reader, page, 1);
  await expect.poll(() => fetched(reader)).toHaveLength(5);
  for (const release of releases) release();
  await markers(reader, page, 20);
  expect(fetchedUrls(reader)).toEqual(links.slice(0, 20).sort());
});

test("a site gets one request at a time, also where a redirect turns out to lead to it", async () => {
  const [first, second, third] = [1, 2, 3].map((n) => serve(`https://a.example/${n}`));
  const releases = [first, second, third].map((link) => reader.web.hold(link));
  const hidden = redirect("https://www.google.com/goto?url=TOKEN", third);
  const last = redirect("https://www.google.com/url?url=TOKEN", serve("https://b.example/"));
  const page = await startCheck(reader, [first, second, hidden, last]);
  await markers(reader, page, 1);
  expect(open().map(({ url }) => url)).toEqual([first]);
  for (const release of releases) release();
  expect(await markers(reader, page, 4)).toEqual([SCORED, SCORED, SCORED, SCORED]);
});

test.each([
  ["leaving the page", (page) => page.goto(serve("https://elsewhere.example/"))],
  [
    "another search in place",
    (page) => page.evaluate(() => history.pushState(null, "", "?q=睡眠")),
  ],
  ["closing the tab", (page) => page.close()],
])("%s cancels the rest", async (_, leave) => {
  const links = Array.from({ length: 6 }, (_, n) => reader.web.stall(`https://s${n}.example/`));
  const page = await startCheck(reader, links);
  await expect.poll(open).toHaveLength(4);
  await leave(page);
  await expect.poll(open).toEqual([]);
  // Had the four merely timed out, the other two would have taken their places before this one.
  const late = serve("https://late.example/");
  await markers(reader, await startCheck(reader, [late]), 1);
  expect(fetchedUrls(reader)).toEqual([late, ...links.slice(0, 4)]);
});
