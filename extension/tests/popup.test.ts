// The popup's form and facts, the options, and how both serve every reader.

import axe from "axe-core";
import { expect, inject, test } from "vitest";
import { article, link, pitch, QUERY, SLEEP, sound } from "./harness/articles.ts";
import { foundAfter } from "./harness/found.ts";
import { readerForThisFile } from "./harness/suite.ts";
import { until } from "./harness/until.ts";

const reader = readerForThisFile();
const MARKUP = `<img src=x onerror="document.title='ran'">`;
const DECLARED = `<script type="application/ld+json">${JSON.stringify({
  "@graph": [{ author: [{ name: "編集部" }], datePublished: "2024-03-01T23:30:00+09:00" }],
})}</script>`;

test("any page can be checked against any topic", async () => {
  const page = await reader.open(reader.web.serve("https://a.example/sleep", article(SLEEP)));
  const popup = await reader.popupIn(page, "no_search");
  expect(await popup.evaluate((document) => document.activeElement.id)).toBe("topic");
  await popup.ask("睡眠");
  const score = await reader.score(page);
  expect(score).toBe((await reader.home.report("睡眠", article(SLEEP))).score);
  await popup.ask("野球");
  await expect.poll(() => reader.score(page)).toBeLessThan(score);
});

test("a long host name gives way to the words around it", async () => {
  await reader.configure({ language: "ja" });
  const url = `https://${"long-name-".repeat(5)}x.example/`;
  const popup = await reader.popupIn(
    await reader.open(reader.web.serve(url, sound())),
    "no_search",
  );
  const overflow = await popup.evaluate((document) =>
    [".site", ".site span"].map((selector) => {
      const { scrollWidth, clientWidth } = document.querySelector(selector);
      return scrollWidth > clientWidth;
    }),
  );
  expect(overflow).toEqual([false, true]);
});

test("what a page declares stands beside the score, and does not change it", async () => {
  const before = `<div>PR</div>${link("https://shop.example/", 'rel="sponsored nofollow"')}${link("https://px.a8.net/svt")}`;
  const page = await reader.openResult(QUERY, sound({ head: DECLARED, before }));
  const facts = await (await reader.popupIn(page, "checked")).text(".facts");
  for (const fact of ["編集部", "March 1, 2024", "“PR”", "2 sponsored links"]) {
    expect(facts).toContain(fact);
  }
  expect(await reader.score(page)).toBe((await reader.home.report(QUERY, sound())).score);
});

test.each([
  ["https://a.example/quake?page=2", false],
  ["https://a.example/another-post", true],
])("with rel=next to %s, missing key terms are listed: %s", async (next, listed) => {
  const head = `<link rel="next" href="${next}">`;
  const page = await reader.openResult(QUERY, article(SLEEP, { head }), "https://a.example/quake");
  const missing = await (await reader.popupIn(page, "checked")).texts(".missing .chip");
  expect(missing.length > 0).toBe(listed);
});

test("a query and a page's words are shown as text, never as markup", async () => {
  const head = `<meta name="author" content="${MARKUP.replaceAll('"', "&quot;")}">`;
  const page = await reader.openResult(`${QUERY} ${MARKUP}`, pitch({ head }));
  const popup = await reader.popupIn(page, "checked");
  expect(await popup.topic()).toBe(`${QUERY} ${MARKUP}`);
  expect(await popup.text(".facts dd")).toBe(MARKUP);
  expect(await popup.texts("main img")).toEqual([]);
});

test("a site can be turned off and on again in the popup", async () => {
  const page = await reader.openResult(QUERY, pitch());
  const popup = await reader.popupIn(page, "checked");
  await popup.press("Turn off for a.example");
  await expect.poll(() => popup.state()).toBe("off");
  await expect.poll(() => reader.highlighted(page)).toEqual([]);
  await reader.expectBadge(page).toBe("");
  await popup.press("Turn on for this site");
  await reader.score(page);
});

async function add(options, list, text) {
  const submit = (form, text) => {
    form.querySelector("input").value = text;
    form.requestSubmit();
  };
  await until(() => options.$(`form[name=${list}]`));
  await options.$eval(`form[name=${list}]`, submit, text);
}

const textIn = (page, selector) => expect.poll(() => page.$eval(selector, (e) => e.textContent));
const toggle = (options, name) => options.$eval(`[name=${name}]`, (box) => box.click());

test("the options turn off underlines, the search page's hints and a site, in open tabs too", async () => {
  const search = await reader.search("睡眠", []);
  const page = await reader.openResult(QUERY, pitch(), "https://blog.a.example/");
  await reader.underlined(page);
  await search.waitForSelector("[data-mayutsuba]");
  const options = await reader.openOwnPage("options.html");
  await textIn(options, "#store-ja").toContain("10,000");
  await toggle(options, "underlines");
  await toggle(options, "searchHints");
  await expect.poll(() => reader.highlighted(page)).toEqual([]);
  await expect.poll(() => search.$("[data-mayutsuba]")).toBeNull();
  await reader.score(page);
  await add(options, "offSites", "楽天");
  await textIn(options, "[name=offSites] .error").toContain("example.com");
  await add(options, "offSites", " https://www.Ａ.example/some/page ");
  await reader.popupIn(page, "off");
});

test("the options add an engine and turn off a built-in one", async () => {
  const options = await reader.openOwnPage("options.html");
  await add(options, "addedEngines", "https://find.example/about");
  await textIn(options, "[name=addedEngines] .error").toContain("%s");
  await toggle(options, "Google");
  await add(options, "addedEngines", "find.example/s?lang=ja&word=%s");
  await textIn(options, "[name=addedEngines] li").toContain("find.example");

  await reader.popupIn(await reader.openResult(QUERY, sound()), "no_search");
  const result = reader.web.serve("https://b.example/", sound());
  const page = await reader.search(QUERY, [result], "https://find.example/s?word=");
  await reader.follow(page, result);
  await reader.score(page);
});

test("the interface speaks Japanese", async () => {
  await reader.configure({ language: "ja" });
  const popup = await reader.popupIn(await reader.openResult(QUERY, pitch()), "checked");
  expect(await popup.text()).toContain("信頼性の目安（言葉づかいから）");
  expect(await popup.evaluate((document) => document.documentElement.lang)).toBe("ja");
});

/** The popup's page in a background tab, where a driver can reach it, describes the active tab. */
async function popupInTab(page) {
  await page.bringToFront();
  const popup = await reader.openOwnPage("popup.html", { active: false });
  await until(() => popup.$("#outcome"));
  return popup;
}

async function violations(page) {
  await page.bringToFront();
  await page.evaluate(`${axe.source}; null`);
  const run = async (scheme) => {
    document.documentElement.style.colorScheme = scheme;
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const { violations } = await window.axe.run({ preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  };
  return [...(await page.evaluate(run, "light")), ...(await page.evaluate(run, "dark"))];
}

test.each([
  ["a score", () => pitch({ head: DECLARED })],
  ["a high score", () => sound()],
  ["no score", () => article(["短い。"])],
])("axe finds nothing in a popup with %s, light or dark", async (_, html) => {
  const page = await reader.openResult(QUERY, html());
  await reader.expectBadge(page).not.toBe("");
  expect(await violations(await popupInTab(page))).toEqual([]);
});

test("axe finds nothing in the options or the first-run page, light or dark", async () => {
  await reader.configure({ offSites: ["a.example"] });
  const options = await reader.openOwnPage("options.html");
  await textIn(options, "#store-ja").toContain("10,000");
  expect(await violations(options)).toEqual([]);
  expect(await violations(reader.control)).toEqual([]);
});

// Firefox lets no driver type into an extension's pages.
test.runIf(inject("browser") === "chromium")(
  "the keyboard reaches a reason, and leads to its sentence",
  async () => {
    const page = await reader.openResult(QUERY, pitch());
    await reader.score(page);
    const popup = await popupInTab(page);
    await popup.bringToFront();
    await popup.focus("form button");
    await popup.keyboard.press("Tab");
    const sentence = await popup.$eval(".sentence:focus", (button) => button.textContent);
    expect((await foundAfter(page, () => popup.keyboard.down("Enter"))).text).toBe(sentence);
  },
);
