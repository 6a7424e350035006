// Checking a search page's results: what is requested, and what the search page can do about it.

import { expect, inject, onTestFinished, test } from "vitest";
import { claim, QUERY, sound } from "./harness/articles.ts";
import { inFirefoxWindow } from "./harness/browsers.ts";
import { boxInCard, clickInCard, overlayTexts } from "./harness/overlays.ts";
import {
  expectCard,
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

test.runIf(inject("browser") === "firefox")(
  "a container's results are not requested, and one picked in the popup opens in that container",
  async () => {
    const links = ["a", "b"].map((name) => serve(`https://${name}.example/`));
    const search = reader.web.serveResults(SEARCH, links);
    await inFirefoxWindow(
      reader.browser,
      `void (gBrowser.selectedTab = gBrowser.addTrustedTab("${search}", { userContextId: 1 }))`,
    );
    const page = await reader.pageAt(search);
    await clickInCard(reader, page, "button");
    await expectCard(reader, page).toContain("not checked in a container");
    const command = { type: "list_results", tabId: await reader.tabId(page) };
    await reader.control.evaluate((command) => chrome.runtime.sendMessage(command), command);
    await reader.follow(page, links[0]);
    await reader.score(page);
    await reader.go(page, -1, search);
    const popup = await reader.popupIn(page, "search");
    await expect.poll(() => popup.texts(".results li")).toHaveLength(1);
    expect(await popup.text()).toContain("not checked in a container");
    await popup.click(".results button");
    const containers = async (url) =>
      (await chrome.tabs.query({ url })).map((tab) => tab.cookieStoreId);
    await expect
      .poll(() => reader.control.evaluate(containers, links[0]))
      .toEqual(["firefox-container-1"]);
    expect(fetchedUrls(reader)).toEqual([]);
  },
);

async function allowOnlyTheEngine() {
  onTestFinished(() => reader.driver.limitSiteAccess(reader.browser));
  await reader.driver.limitSiteAccess(reader.browser, ["https://www.google.com/*"]);
}

test("with site access withheld nothing is requested, and the card and the popup say why", async () => {
  await allowOnlyTheEngine();
  const hidden = redirect("https://www.google.com/goto?url=TOKEN", serve("https://b.example/"));
  const page = await startCheck(reader, [serve("https://a.example/"), hidden]);
  await expectCard(reader, page).toContain("allowed access to all sites");
  const popup = await reader.popupIn(page, "search");
  await popup.click("#check-results");
  expect(await popup.text()).toContain("Allow access to all sites");
  await popup.close();
  await reader.driver.limitSiteAccess(reader.browser);
  expect(fetchedUrls(reader)).toEqual([]);
  await clickInCard(reader, page, "button");
  expect(await markers(reader, page, 2)).toEqual([SCORED, SCORED]);
});

test("site access that is withheld during a check lets no further request out", async () => {
  const hidden = redirect("https://www.google.com/goto?url=TOKEN", serve("https://a.example/"));
  const release = reader.web.hold(hidden);
  const page = await startCheck(reader, [hidden]);
  await expect.poll(open).toHaveLength(1);
  await allowOnlyTheEngine();
  release();
  await expectCard(reader, page).toContain("allowed access to all sites");
  expect(reader.web.requests.filter(({ url }) => url.includes("a.example"))).toEqual([]);
});

const hiddenLinks = (count) =>
  Array.from({ length: count }, (_, n) => `https://www.google.com/goto?url=TOKEN${n}`);

test.each([
  ["429", { status: 429 }],
  ["503", { status: 503 }],
  ["a redirect to /sorry", { status: 302, location: "/sorry/index?q=TOKEN" }],
  [
    "a redirect that offers the way back",
    { status: 302, location: `https://ipv4.google.com/wait?continue=${hiddenLinks(1)[0]}` },
  ],
  ["a page that leads nowhere", {}],
])("an engine that refuses with %s is asked no more", async (_, headers) => {
  const [links, direct] = [hiddenLinks(19), serve("https://a.example/")];
  serve(links[0], "<p>ロボットではないことを確認してください。", headers);
  const page = await startCheck(reader, [...links, direct]);
  const refused = links.map(() => "Not checked: refused");
  expect(await markers(reader, page, 20)).toEqual([...refused, SCORED]);
  expect(fetchedUrls(reader)).toEqual([direct, links[0]]);
});

test("an engine's bad link, or one to its own page, is no refusal", async () => {
  const links = [
    serve("https://www.google.com/goto?url=TOKEN", "", { status: 404 }),
    redirect("https://www.google.com/url?url=TOKEN", "https://support.google.com/"),
    redirect("https://www.google.com/link?url=TOKEN", serve("https://a.example/sorry")),
  ];
  expect(await markers(reader, await startCheck(reader, links), 3)).toEqual([
    "Not checked: error page",
    "Not checked: engine",
    SCORED,
  ]);
});

test("an engine is asked at a pace, and no address is requested twice for one click", async () => {
  const [links, shared] = [hiddenLinks(4), serve("https://a.example/")];
  redirect(links[0], shared);
  const loop = redirect("https://loop.example/", "/");
  const page = await startCheck(reader, [...links, shared, `${shared}?utm_source=x`, loop]);
  const scored = Array(6).fill(SCORED);
  expect(await markers(reader, page, 7)).toEqual([...scored, "Not checked: redirect"]);
  expect(fetchedUrls(reader)).toEqual([shared, loop, ...links]);
  const times = fetched(reader).flatMap(({ url, cameAt }) => (links.includes(url) ? cameAt : []));
  for (const [n, time] of times.slice(1).entries()) expect(time - times[n]).toBeGreaterThan(250);
});

test("an address that holds the query is not requested, however either is written", async () => {
  const telling = ["w=地震+対策", "w=%92n%90k%91%CE%8D%F4", "a=地震&b=対策"].map((parameters) =>
    serve(`https://shop.example/find?${parameters}`),
  );
  const plain = serve("https://a.example/?id=7");
  const search = `https://www.google.com/search?q=${encodeURIComponent('"地震 対策" -津波 site:example')}`;
  const page = await openSearch(reader, listOf([...telling, plain]), search);
  await clickInCard(reader, page, "button");
  const withheld = telling.map(() => "Not checked: your query");
  expect(await markers(reader, page, 4)).toEqual([...withheld, SCORED]);
  expect(fetchedUrls(reader)).toEqual([plain]);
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

const sites = (count) => Array.from({ length: count }, (_, n) => `https://s${n}.example/`);

test("a click requests twenty results, and a further click the next ones", async () => {
  const links = sites(43).map((link) => serve(link));
  const page = await startCheck(reader, links);
  for (const count of [20, 40]) {
    await markers(reader, page, count);
    await expectCard(reader, page).toContain("Check more results");
    expect(fetchedUrls(reader)).toEqual(links.slice(0, count).sort());
    await clickInCard(reader, page, "button");
  }
  await markers(reader, page, 43);
  await expectCard(reader, page).toContain("Check results");
  expect(fetchedUrls(reader)).toEqual(links.toSorted());
});

test.each([
  ["four sites", sites(4)],
  ["five pages of one site", [1, 2, 3, 4, 5].map((n) => `https://dead.example/${n}`)],
])("%s that stall hold up nothing, are shown as waiting, and can be stopped", async (_, dead) => {
  const quick = sites(10).slice(4);
  const page = await startCheck(reader, [
    ...dead.map((link) => reader.web.stall(link)),
    ...quick.map((link) => serve(link)),
  ]);
  expect(await markers(reader, page, 6)).toEqual(quick.map(() => SCORED));
  // All are under way together, so none has waited for another to time out.
  await expect.poll(open).toHaveLength(dead.length);
  expect(await overlayTexts(reader, page, "waiting")).toEqual(dead.map(() => "Waiting…"));
  await clickInCard(reader, page, ".stop");
  await expect.poll(open).toEqual([]);
  await expect.poll(() => overlayTexts(reader, page, "waiting")).toEqual([]);
  expect(await markers(reader, page, 6)).toEqual(quick.map(() => SCORED));
});

test.each([
  ["leaving the page", (page) => page.goto(serve("https://elsewhere.example/"))],
  ["another page of results", (page) => page.goto(`${SEARCH}&start=10`)],
  [
    "another search in place",
    (page) => page.evaluate(() => history.pushState(null, "", "?q=睡眠")),
  ],
  ["closing the tab", (page) => page.close()],
])("%s cancels the rest", async (_, leave) => {
  const links = hiddenLinks(3).map((link) => reader.web.stall(link));
  const page = await startCheck(reader, links);
  await expect.poll(open).toHaveLength(1);
  await leave(page);
  await expect.poll(open).toEqual([]);
  const [{ cameAt, sentAt }] = fetched(reader);
  expect(sentAt - cameAt, "it was cancelled before it timed out").toBeLessThan(9000);
  // The engine is asked in turn, so the other two would have come before this one.
  const late = serve("https://www.google.com/url?url=LATE", "", { status: 404 });
  await markers(reader, await startCheck(reader, [late]), 1);
  expect(fetchedUrls(reader)).toEqual([links[0], late]);
});

test("opening a result leaves the rest to be checked, and they are marked after Back", async () => {
  const links = sites(3).map((link) => serve(link));
  const releases = links.slice(1).map((link) => reader.web.hold(link));
  const page = await startCheck(reader, links);
  await markers(reader, page, 1);
  await reader.follow(page, links[0]);
  await reader.score(page);
  for (const release of releases) release();
  await reader.go(page, -1, SEARCH);
  expect(await markers(reader, page, 3)).toEqual([SCORED, SCORED, SCORED]);
  expect(fetchedUrls(reader)).toEqual(links);
});

test("a result that fails to open leaves the rest to be checked too", async () => {
  const links = [reader.web.cut("https://cut.example/"), serve("https://a.example/")];
  const release = reader.web.hold(links[1]);
  const page = await startCheck(reader, links);
  await markers(reader, page, 1);
  await reader.click(page, "a");
  await expect.poll(async () => (await reader.pageState(page))?.outcome.kind).toBe("unread");
  release();
  await page.goto(SEARCH);
  expect(await markers(reader, page, 2)).toEqual(["Not checked: no reply", SCORED]);
});
