// Checking a search page's results: what is found, and what the reader is shown.

import { expect, test } from "vitest";
import { ENGINES } from "../src/search/engines.ts";
import { article, claim, OPENING, pitch, QUERY, sound } from "./harness/articles.ts";
import { boxesOf, boxInCard, clickInCard, markedScores, overlayTexts } from "./harness/overlays.ts";
import {
  expectCard,
  fetchedUrls,
  listOf,
  markers,
  openSearch,
  recordingReader,
  SEARCH,
  startCheck,
} from "./harness/results.ts";

const reader = recordingReader();
const serve = (url, body, headers?) => reader.web.serve(url, body, headers);
const sites = (...pages) => pages.map((html, n) => serve(`https://s${n}.example/`, html));

test("one click gives each result the command line's score and its reason, as it arrives", async () => {
  const pages = [sound(), claim()];
  const reports = [];
  for (const html of pages) reports.push(await reader.home.report(QUERY, html));
  const links = sites(...pages);
  const release = reader.web.hold(links[0]);
  const page = await startCheck(reader, links);
  expect(await markers(reader, page, 1)).toEqual([`${reports[1].score} Big claims`]);
  release();
  expect((await markers(reader, page, 2))[0]).toBe(`${reports[0].score} Nothing noted`);
  expect(await page.$$eval("a", (all) => all.map(({ href }) => href))).toEqual(links);
});

test("pointing at a marker, or tabbing to its link, quotes the page's sentence as text", async () => {
  const html = claim().replace(/この石|だるさ/g, "&lt;i&gt;$&");
  const page = await startCheck(reader, sites(html));
  await markers(reader, page, 1);
  const details = () => overlayTexts(reader, page, "hover");
  await page.keyboard.down("Shift");
  await page.keyboard.press("Tab");
  await page.keyboard.up("Shift");
  await expect.poll(details).toEqual([expect.stringContaining("<i>")]);
  await page.keyboard.press("Escape");
  await expect.poll(details).toEqual([]);
  await page.hover("[data-mayutsuba=marker]");
  await expect.poll(details).toEqual([expect.stringContaining("Scored before opening")]);
});

test("the popup checks and lists the results, and a result picked there keeps the query", async () => {
  const links = [...sites(sound(), pitch()), serve("https://c.example/", "", { status: 500 })];
  const page = await openSearch(reader, listOf(links).replace("結果 1", "&lt;b&gt;一"));
  const popup = await reader.popupIn(page, "search");
  expect(await popup.text()).toContain("visit from your IP address");
  await popup.click("#check-results");
  await markers(reader, page, 3);
  const [high, low] = await markedScores(reader, page);
  await expect.poll(() => popup.texts(".results .figure")).toEqual([`${high}`, `${low}`, "–"]);
  expect(await popup.texts(".results .title")).toEqual(["<b>一", "結果 2", "結果 3"]);
  await popup.click(".results li:nth-child(2) button");
  expect(await reader.score(await reader.pageAt(links[1]))).toBe(low);
});

test.each(["direct", "hidden"])(
  "opening a %s result replaces its marker with the live score",
  async (kind) => {
    const [direct, other] = sites(sound(), sound());
    const hidden = serve("https://www.google.com/goto?url=TOKEN", "", {
      status: 302,
      location: direct,
    });
    const link = kind === "direct" ? direct : hidden;
    const page = await startCheck(reader, [link, other]);
    await markers(reader, page, 2);
    const [before, untouched] = await markedScores(reader, page);
    serve(direct, claim());
    await reader.follow(page, link, direct);
    const live = await reader.score(page);
    expect(live).toBeLessThan(before);
    await reader.go(page, -1, SEARCH);
    await expect.poll(() => markedScores(reader, page)).toEqual([live, untouched]);
  },
);

test("a page that is not the article gets the reason and no number", async () => {
  const wall = (words) => article([OPENING[0], words]);
  const cases = [
    ["error page", sound(), { status: 404 }],
    ["bot check", sound(), { status: 403 }],
    ["bot check", wall("ロボットではないことを確認してください。")],
    ["sign-in", wall("続きを読むには、ログインが必要です。")],
    ["scripts", '<!doctype html><div></div><script src="/app.js"></script>'],
    ["redirect", sound({ head: '<meta http-equiv="refresh" content="0; url=/new">' })],
    ["PDF", "%PDF-1.7", { "content-type": "application/pdf" }],
    ["PDF", "%PDF-1.7"],
    ["a file", sound(), { "content-type": "application/json" }],
    ["too large", sound({ after: " ".repeat(5 << 20) })],
    [
      "language",
      article(["La terre tremble quand les roches glissent le long d’une faille. ".repeat(9)]),
    ],
  ];
  const links = cases.map(([, html, headers], n) => serve(`https://s${n}.example/`, html, headers));
  const loop = serve("https://loop.example/", "", { status: 302, location: "/" });
  const failing = [
    loop,
    reader.web.cut("https://cut.example/"),
    reader.web.stall("https://slow.example/"),
  ];
  const page = await startCheck(reader, [...links, ...failing]);
  const reasons = [...cases.map(([reason]) => reason), "redirect", "no reply", "too slow"];
  expect(await markers(reader, page, reasons.length)).toEqual(
    reasons.map((why) => `Not checked: ${why}`),
  );
});

test("a result is read in the encoding that its header names, whatever its markup says", async () => {
  const headers = { "content-type": 'text/html; Charset="UTF-16LE"' };
  const declared = serve("https://a.example/", Buffer.from(sound(), "utf16le"), headers);
  const page = await startCheck(reader, [declared, ...sites(sound())]);
  const [one, other] = await markers(reader, page, 2);
  expect(one).toMatch(/^\d+ /);
  expect(one).toBe(other);
});

test("a second click tries again only what has no score", async () => {
  const links = [...sites(sound()), serve("https://b.example/", "", { status: 500 })];
  const page = await startCheck(reader, links);
  await markers(reader, page, 2);
  await expectCard(reader, page).toContain("Check results");
  serve(links[1], sound());
  await clickInCard(reader, page, "button");
  await expect.poll(async () => (await markedScores(reader, page))[1]).toBeGreaterThan(0);
  expect(fetchedUrls(reader)).toEqual([links[1], links[1], links[0]]);
});

test("a search page's popup has one button to check with", async () => {
  const popup = await reader.popupIn(await openSearch(reader, listOf(sites(sound()))), "search");
  const shown = (document) =>
    [...document.querySelectorAll("main :is(button, input)")]
      .filter((control) => control.checkVisibility())
      .map(({ id }) => id);
  expect(await popup.evaluate(shown)).toEqual(["check-results"]);
});

async function expectListed(page, figures) {
  const popup = await reader.popupIn(page, "search");
  await expect.poll(() => popup.texts(".results .figure")).toEqual(figures.map(String));
  await popup.close();
}

test.each(["direct", "hidden"])("each page of %s results keeps and lists its own", async (kind) => {
  const hide = (location, n) =>
    serve(`https://www.google.com/${["goto", "url"][n]}?url=TOKEN`, "", { status: 302, location });
  const direct = sites(sound(), claim());
  const [one, two] = kind === "direct" ? direct : direct.map(hide);
  const page = await startCheck(reader, [one]);
  await markers(reader, page, 1);
  const first = await markedScores(reader, page);
  // Its result has the same title as the first page's.
  await page.goto(reader.web.serveResults(`${SEARCH}&start=10`, [two]));
  await boxInCard(reader, page, "button");
  await expectListed(page, []);
  await clickInCard(reader, page, "button");
  await markers(reader, page, 1);
  const second = await markedScores(reader, page);
  expect(second[0]).toBeLessThan(first[0]);
  await expectListed(page, second);
  reader.web.serveResults(SEARCH, [one]);
  await reader.go(page, -1, SEARCH);
  await expect.poll(() => markedScores(reader, page)).toEqual(first);
  await expectListed(page, first);
});

test("a later score replaces a failure, whether it comes from a check or from opening", async () => {
  const links = sites(article(["短い。"]), article(["短い。"]));
  const page = await startCheck(reader, links);
  await markers(reader, page, 2);
  await reader.follow(page, links[0]);
  await reader.expectBadge(page).toBe("–");
  await reader.go(page, -1, SEARCH);
  sites(sound(), sound());
  await reader.follow(page, links[1]);
  const score = await reader.score(page);
  await reader.go(page, -1, SEARCH);
  await clickInCard(reader, page, "button");
  await expect.poll(() => markedScores(reader, page)).toEqual([score, score]);
});

test("two links to one page are both marked, and opening one updates both", async () => {
  const [url] = sites(sound());
  const hidden = serve("https://www.google.com/goto?url=TOKEN", "", { status: 302, location: url });
  const page = await startCheck(reader, [url, url, `${url}#part`, hidden]);
  await markers(reader, page, 4);
  serve(url, claim());
  await reader.follow(page, url);
  const live = Array(4).fill(await reader.score(page));
  await reader.go(page, -1, SEARCH);
  await expect.poll(() => markedScores(reader, page)).toEqual(live);
  await expectListed(page, live);
});

test("the popup's list shows what is waiting, keeps the focus as answers come, and can stop", async () => {
  const links = [...sites(sound(), claim()), reader.web.stall("https://slow.example/")];
  const releases = links.slice(0, 2).map((link) => reader.web.hold(link));
  const page = await openSearch(reader, listOf(links));
  const popup = await reader.popupIn(page, "search");
  await popup.click("#check-results");
  const waiting = async () => (await popup.texts(".results .figure")).map((text) => text === "…");
  await expect.poll(waiting).toEqual([true, true, true]);
  await popup.evaluate((document) => document.querySelectorAll(".results button")[1].focus());
  for (const release of releases) release();
  await expect.poll(waiting).toEqual([false, false, true]);
  expect(await popup.texts(".results :focus .title")).toEqual(["結果 2"]);
  await popup.press("Stop");
  await expect.poll(waiting).toEqual([false, false]);
  // The button learns that results are left only when the page has counted them again.
  await expect.poll(() => popup.texts(":focus")).toEqual(["Check more results"]);
});

test("with nothing drawn on search pages, the popup still checks and lists", async () => {
  await reader.configure({ searchHints: false });
  const page = await reader.search(QUERY, sites(sound()));
  const popup = await reader.popupIn(page, "search");
  await popup.click("#check-results");
  await expect.poll(() => popup.text(".results .figure")).toMatch(/^\d+$/);
  expect(await page.$("[data-mayutsuba]")).toBeNull();
});

test("a marker names the publisher at the final address, and only a public body's is green", async () => {
  const [body, university] = ["go", "ac"].map((kind) => serve(`https://a.${kind}.jp/`, sound()));
  const away = serve("https://b.go.jp/", "", { status: 302, location: sites(sound())[0] });
  const page = await startCheck(reader, [body, university, away]);
  const names = ["Public body", "University", "Nothing noted"];
  expect((await markers(reader, page, 3)).map((text) => text.replace(/^\d+ /, ""))).toEqual(names);
  const isGreen = ({ colour }) => {
    const [red, green, blue] = colour.match(/\d+/g).map(Number);
    return green > Math.max(red, blue);
  };
  expect((await boxesOf(reader, page, "marker")).map(isGreen)).toEqual([true, false, false]);
  const popup = await reader.popupIn(page, "search");
  await expect.poll(() => popup.texts(".results b")).toEqual(names);
  expect(await popup.texts(".results .vouched .title")).toEqual(["結果 1"]);
});

test("a marker's details stay inside the window at 200%", async () => {
  const links = sites(...Array(6).fill(claim()));
  const page = await openSearch(reader, `<div style="margin-left: 50%">${listOf(links)}</div>`);
  await clickInCard(reader, page, "button");
  await markers(reader, page, 6);
  const tabId = await reader.tabId(page);
  const zoom = (factor) =>
    reader.control.evaluate((...args) => chrome.tabs.setZoom(...args), tabId, factor);
  await zoom(2);
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(2);
  try {
    await page.keyboard.press("Tab");
    for (const link of await page.$$("a")) {
      await link.focus();
      await expect.poll(() => boxesOf(reader, page, "hover")).toHaveLength(1);
      const [{ x, y, width, height }] = await boxesOf(reader, page, "hover");
      const [right, bottom] = await page.evaluate(() => [innerWidth, innerHeight]);
      expect(Math.min(x, y, right - x - width, bottom - y - height)).toBeGreaterThanOrEqual(0);
    }
  } finally {
    await zoom(0);
  }
});

const [A, B, AD] = ["a", "b", "ad"].map((name) => `http://${name}.example/`);
const a = (href, inside = "見出し") => `<a href="${href}">${inside}</a>`;
const titled = (href) => `<h3>${a(href)}</h3>`;
const MARGINS = `<header>${a("/maps")}${a("https://x.example/")}${a("/ads", "Ads")}</header><footer>${a("/ads", "広告")}</footer>`;
const EIGHT_ADS = Array.from({ length: 8 }, (_, n) => `<div>${titled(AD + n)}</div>`).join("");
const BOTH = `<div>${titled(A)}</div><div>${titled(B)}</div>`;

const LAYOUTS = [
  ["bare links", `${a(A)}<br>${a(B)}<br>${a("/search?q=次")}${a("https://support.google.com/")}`],
  ["headings with further links", `<div>${titled(A)}${a(`${A}more`)}</div><div>${titled(B)}</div>`],
  [
    "titles that show their address",
    `${a(A, "一<cite>a</cite>")}${a(`${A}more`)}${a(B, "二<cite>b</cite>")}`,
  ],
  [
    "a hidden result and a side panel",
    `${titled(A)}${titled(B)}<div hidden>${titled(AD)}</div><aside>${titled(AD)}</aside>`,
  ],
  ["a label in an item", `<ul><li><span>広告</span>${a(AD)}<li>${a(A)}<li>${a(B)}</ul>`],
  [
    "a label after a title",
    `<div><h2>${a(AD)}<button>Ad</button></h2></div>${titled(A)}${titled(B)}`,
  ],
  [
    "a label over a block",
    `<div><h2>スポンサー</h2><div>${titled(AD)}</div><div>${titled(`${AD}2`)}</div></div>${titled(A)}${titled(B)}`,
  ],
  ["a label in a flat list", `<p>Sponsored</p>${titled(AD)}${titled(A)}${titled(B)}`],
  ["a labelled region", `<div aria-label="広告">${titled(AD)}</div>${titled(A)}${titled(B)}`],
  ["an advert's address", `${titled("/aclk?adurl=http://ad.example/")}${titled(A)}${titled(B)}`],
  [
    "AD after a search word",
    `<div>${titled(A)}<em>認知症</em>（AD）は</div><div>${titled(B)}</div>`,
  ],
  ["広告 as a search word", `<div>${titled(A)}この<em>広告</em>は</div><div>${titled(B)}</div>`],
  ...[
    "スポンサー",
    "スポンサー商品",
    "<b>地震</b>に関連した広告",
    "Ads related to 地震",
    "広告（8件）",
  ].map((label, n) => [`block ${n} of eight`, `<div><div>${label}</div>${EIGHT_ADS}</div>${BOTH}`]),
  ["a section of a flat list", `<h2>スポンサー提供の結果</h2>${EIGHT_ADS}<h2>ウェブ</h2>${BOTH}`],
  ["adverts in a side panel", `<aside><p>広告</p>${titled(AD)}</aside><main>${BOTH}</main>`],
  ["a link about adverts", `${a("/about", "About our ads")}<main>${BOTH}</main>`],
  ["a last section", `${BOTH}<h2>ショッピング広告</h2>${EIGHT_ADS}`],
  ...["【PR】", "[広告] ", "PR：", "【<em>PR</em>】"].map((mark, n) => [
    `own mark ${n}`,
    `<div><h3>${a(A, `${mark}防災の品`)}</h3></div><div>${titled(B)}<p>${mark}この記事は</p></div>`,
  ]),
  [
    "results about advertising",
    `${a("/search?q=次", "屋外広告")}<div><h3>${a(A, "スポンサーの探し方")}</h3></div><div>${titled(B)}<p>新聞の広告</p></div>`,
  ],
];

/** Loads a search page whose results are A and B, and expects just those to be checked. */
async function expectBothChecked(page, engine, body, what) {
  for (const url of [A, B]) serve(url, sound());
  reader.web.requests.length = 0;
  // A tab keeps its scores for as long as the query stays the same.
  const search = engine + encodeURIComponent(`${QUERY} ${what}`);
  await page.goto(serve(search, `<!doctype html>${MARGINS}${body}`));
  await clickInCard(reader, page, "button");
  await markers(reader, page, 2);
  const marked = (hosts) => hosts.map((host) => host.closest("a").href);
  expect(await page.$$eval("[data-mayutsuba=marker]", marked), what).toEqual([A, B]);
  expect(fetchedUrls(reader), what).toEqual([A, B]);
}

test("results are told from adverts and other links, whatever the layout", async () => {
  const page = await reader.browser.newPage();
  for (const [layout, body] of LAYOUTS)
    await expectBothChecked(page, "https://www.google.com/search?q=", body, layout);
});

test("results are found on every engine that is known", async () => {
  const page = await reader.browser.newPage();
  for (const { name, hosts, paths = ["/"], parameters } of ENGINES) {
    const engine = `https://${hosts[0]}${paths[0]}?${parameters[0]}=`;
    await expectBothChecked(page, engine, listOf(["/settings", A, B]), name);
  }
});

test("the card moves no link on a short page, and stands above results that come late", async () => {
  const page = await openSearch(reader, `<main>${listOf([A, B])}</main>`);
  expect(await page.$("main + [data-mayutsuba=key-terms]")).not.toBeNull();
  await page.$eval("main", (main, list) => (main.innerHTML = list), listOf(Array(40).fill(A)));
  await page.waitForSelector("main > [data-mayutsuba=key-terms]");
  const card = await boxInCard(reader, page, "aside");
  const top = await page.$eval("a", (link) => link.getBoundingClientRect().top);
  expect(card.y + card.height).toBeLessThanOrEqual(top);
});

test("the card is one line until it is unfolded, and stays as it was left", async () => {
  const page = await openSearch(reader, listOf([A, B]));
  const isSmall = async () => (await boxInCard(reader, page, "aside")).height < 70;
  expect(await isSmall()).toBe(true);
  for (const keyTermsOpen of [true, false]) {
    await clickInCard(reader, page, "summary");
    const saved = () => reader.control.evaluate(() => chrome.storage.local.get(null));
    await expect.poll(saved).toEqual({ keyTermsOpen });
    await page.goto(`${SEARCH}&open=${keyTermsOpen}`);
    expect(await isSmall()).toBe(!keyTermsOpen);
  }
});
