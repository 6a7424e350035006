// Engines' redirect pages, other tabs and opaque links, and the engines that a reader adds.

import { expect, test } from "vitest";
import { pitch, QUERY, sound } from "./harness/articles.ts";
import { addTo, expectText } from "./harness/options.ts";
import { markedScores } from "./harness/overlays.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();
const serve = (url, body, headers?) => reader.web.serve(url, body, headers);
const RESULT = "https://a.example/article";

test("a result behind Bing's script page is underlined", async () => {
  const script = `<script>onload = () => setTimeout(() => { location.href = "${RESULT}" }, 300)</script>`;
  const wrapped = serve("https://www.bing.com/ck/a?p=1", script);
  serve(RESULT, pitch());
  const page = await reader.search(QUERY, [wrapped], "https://www.bing.com/search?q=");
  await reader.follow(page, wrapped, RESULT);
  await reader.underlined(page);
});

test("another tab of an engine is a search of its own, here in Shift_JIS", async () => {
  const tab = "https://search.yahoo.co.jp/realtime/search?ei=SJIS&p=%92n%90k";
  reader.web.serveResults(tab, [serve(RESULT, sound())]);
  const page = await reader.search("睡眠", [tab], "https://search.yahoo.co.jp/search?p=");
  await reader.follow(page, tab);
  await (await reader.popupIn(page, "search")).close();
  await reader.follow(page, RESULT);
  expect(await (await reader.popupIn(page, "checked")).topic()).toBe(QUERY);
});

test("a marker finds its result though the engine's opaque links have changed", async () => {
  const links = (round) => [1, 2].map((n) => `https://www.google.com/goto?url=${round}${n}`);
  serve(links("A")[1], "", { status: 302, location: serve(RESULT, sound()) });
  const search = await reader.search(QUERY, links("A"));
  await search.waitForSelector("[data-mayutsuba=key-terms]");
  await search.$eval("li:last-child a", (a) =>
    a.addEventListener("mousedown", () => a.setAttribute("href", `${a.href}&pressed`)),
  );
  await search.click("li:last-child a", { button: "middle" });
  const score = await reader.score(await reader.pageAt(RESULT));
  reader.web.serveResults(search.url(), links("B"));
  await search.reload();
  await expect.poll(() => markedScores(reader, search)).toEqual([score]);
  expect(await search.$eval("[data-mayutsuba=marker]", (host) => host.closest("a").href)).toBe(
    links("B")[1],
  );
});

test("added engines may have the query in the path or after #", async () => {
  await reader.configure({
    addedEngines: ["https://f.example/search/%s", "https://g.example/#q=%s"],
  });
  serve(RESULT, sound());
  const inPath = await reader.search(QUERY, [RESULT], "https://f.example/search/");
  const inHash = await reader.search("睡眠", [RESULT], "https://g.example/#q=");
  await inHash.evaluate((query) => location.assign(`#q=${query}`), QUERY);
  for (const page of [inPath, inHash]) {
    await reader.tabId(page);
    await reader.follow(page, RESULT);
    const popup = await reader.popupIn(page, "checked");
    expect(await popup.topic()).toBe(QUERY);
    await popup.close();
  }
});

test("a pasted search keeps its other parameters, and an article's address is refused", async () => {
  const options = await reader.openOwnPage("options.html");
  await addTo(options, "addedEngines", "https://wiki.example/wiki/地震");
  await expectText(options, "[name=addedEngines] .error").toContain("%s");
  await addTo(options, "addedEngines", "https://wiki.example/i?search=Python&title=特別:検索");
  const others = `&title=${encodeURI("特別:検索")}`;
  await expectText(options, "[name=addedEngines] li span").toBe(
    `https://wiki.example/i?search=%s${others}`,
  );
  const search = `https://wiki.example/i?search=${QUERY}${others}`;
  const page = await reader.open(reader.web.serveResults(search, [serve(RESULT, sound())]));
  await reader.follow(page, RESULT);
  expect(await (await reader.popupIn(page, "checked")).topic()).toBe(QUERY);
});
