// Checking a search page's results: what is found, and what the reader is shown.

import { expect, test } from "vitest";
import { ENGINES } from "../src/search/engines.ts";
import { article, claim, OPENING, pitch, QUERY, sound } from "./harness/articles.ts";
import { boxInCard, clickInCard, markedScores, overlayTexts } from "./harness/overlays.ts";
import {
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
    ["language", article(["Earthquakes happen when rock slips along a fault. ".repeat(9)])],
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

test("a second click tries again only what has no score", async () => {
  const links = [...sites(sound()), serve("https://b.example/", "", { status: 500 })];
  const page = await startCheck(reader, links);
  await markers(reader, page, 2);
  await expect
    .poll(() => overlayTexts(reader, page, "key-terms"))
    .toEqual([expect.stringContaining("Check results")]);
  serve(links[1], sound());
  await clickInCard(reader, page, "button");
  await expect.poll(async () => (await markedScores(reader, page))[1]).toBeGreaterThan(0);
  expect(fetchedUrls(reader)).toEqual([links[1], links[1], links[0]]);
});

const [A, B, AD] = ["a", "b", "ad"].map((name) => `http://${name}.example/`);
const a = (href, inside = "見出し") => `<a href="${href}">${inside}</a>`;
const titled = (href) => `<h3>${a(href)}</h3>`;
const MARGINS = `<header>${a("/maps")}${a("https://x.example/")}</header><footer>${a("/ads", "広告")}</footer>`;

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
