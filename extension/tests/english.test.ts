// An English search, from its results to the next step, and the English store.

import { afterAll, expect, test } from "vitest";
import { sound as japanese } from "./harness/articles.ts";
import { PITCH, pitch, QUERY, sound } from "./harness/english.ts";
import { Mirror } from "./harness/mirror.ts";
import { expectText } from "./harness/options.ts";
import { markedScores } from "./harness/overlays.ts";
import { readerForThisFile } from "./harness/suite.ts";

const mirror = new Mirror();
const reader = readerForThisFile("starter", { MAYUTSUBA_MIRROR: await mirror.start() });
afterAll(() => mirror.stop());

const serve = (url, body) => reader.web.serve(url, body);
const attribute = (popup, selector, name) =>
  popup.evaluate(
    (document, selector, name) => document.querySelector(selector)[name],
    selector,
    name,
  );
const nextSearch = async (popup) =>
  new URL(await attribute(popup, ".next a", "href")).searchParams.get("q");

test("a pitch is scored as on the command line, underlined, quoted and followed by a next step", async () => {
  const report = await reader.home.report(QUERY, pitch());
  const page = await reader.openResult(QUERY, pitch());
  await reader.expectBadge(page).toBe(String(report.score));
  await reader.underlined(page);
  expect(await reader.highlighted(page)).toEqual(report.underlines.map(({ term }) => term));

  const popup = await reader.popupIn(page, "checked");
  expect(PITCH).toContain(await popup.text("[data-kind=selling] .sentence"));
  expect(await attribute(popup, ".sentence", "lang")).toBe("en");
  expect(await nextSearch(popup)).toMatch(/^earthquake \(site:gov OR site:gov\.uk OR /);
});

test("a query in Latin letters leads from a Japanese page to Japan's public bodies", async () => {
  const popup = await reader.popupIn(await reader.openResult(QUERY, japanese()), "checked");
  expect(await nextSearch(popup)).toBe("earthquake (site:go.jp OR site:lg.jp)");
});

test("results behind Yahoo's links are checked, but for the sponsored one", async () => {
  const pages = [
    ["https://www.example.gov/", sound()],
    ["https://b.example/", pitch()],
    ["https://advert.example/", pitch()],
  ];
  const items = pages.map(([url, html], index) => {
    const href = `https://r.search.yahoo.com/_ylt=A/RU=${encodeURIComponent(serve(url, html))}/RK=2`;
    return `<li>${index === 2 ? "<span>Sponsored</span>" : ""}<h3><a href="${href}">Result</a></h3>`;
  });
  const address = `https://search.yahoo.com/search?p=${QUERY}`;
  const page = await reader.open(serve(address, `<!doctype html><ol>${items.join("")}</ol>`));
  await page.waitForSelector("[data-mayutsuba=key-terms]");
  const popup = await reader.popupIn(page, "search");
  await popup.click("#check-results");
  const { score } = await reader.home.report(QUERY, pitch());
  await expect.poll(() => markedScores(reader, page)).toEqual([expect.any(Number), score]);
  await expect.poll(() => popup.text(".results li:first-child")).toContain("Public body");
  expect(await popup.texts(".key [lang=en] .chip")).not.toEqual([]);
  expect(reader.web.requests.map(({ url }) => url).join()).not.toMatch(/advert\.example|r\.search/);
});

test("a disclosure is shown, and the article's next page is read", async () => {
  const next = serve("https://a.example/the-rest", pitch());
  const before = "<p>This post may contain affiliate links.</p>";
  const after = `<nav><a href="${next}">Next page »</a></nav>`;
  const page = await reader.openResult(QUERY, sound({ before, after }));
  const popup = await reader.popupIn(page, "checked");
  await expect.poll(() => popup.text(".facts")).toContain("“affiliate links”");
  await popup.close();
  await reader.follow(page, next);
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch(), QUERY));
});

test("the options show both stores, and a download changes only its own language's", async () => {
  const page = await reader.openResult(QUERY, sound());
  const restsOnStarter = async () => (await reader.pageState(page))?.outcome.report?.starter_only;
  await expect.poll(restsOnStarter).toBe(true);
  const options = await reader.openOwnPage("options.html#store-en");
  for (const store of ["#store-en", "#store-ja"])
    await expectText(options, `${store} dl`).toContain("Built-in");
  await reader.driver.clickOwnPage(reader.browser, options, "#store-en .fetch button");
  await expectText(options, "#store-en dl").toContain("Wikipedia");
  await expect.poll(restsOnStarter).toBe(false);
  await expectText(options, "#store-ja .fetch[data-state=idle]").toContain("Japanese Wikipedia");
  expect(mirror.starts).toEqual([]);
});
