// What appears in pages: underlines, their hover text, and the hints on a search page.

import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { article, CLAIM, claim, OPENING, PITCH, pitch, QUERY, sound } from "./harness/articles.ts";
import { foundAfter } from "./harness/found.ts";
import { markedScores, overlayTexts, pointAtUnderline } from "./harness/overlays.ts";
import { readerForThisFile } from "./harness/suite.ts";
import { until } from "./harness/until.ts";

const reader = readerForThisFile();
const underlinedIn = async (html) =>
  (await reader.home.report(QUERY, html)).underlines.map(({ term }) => term);

test("underlines change neither the markup nor the layout", async () => {
  const look = () => [document.documentElement.outerHTML, document.body.scrollHeight];
  const plain = await reader.open(reader.web.serve("https://a.example/plain", pitch()));
  const page = await reader.openResult(QUERY, pitch());
  await reader.underlined(page);
  expect(await page.evaluate(look)).toEqual(await plain.evaluate(look));
});

test.each([
  ["inline tags", PITCH.replace(/./g, "<b>$&</b>"), ""],
  [
    "ruby",
    PITCH.replace(/\p{Script=Han}/gu, "<ruby>$&<rp>(</rp><rt>よみ</rt><rp>)</rp></ruby>"),
    "",
  ],
  ["emoji", PITCH.replaceAll("、", "👨‍👩‍👧🎉、"), ""],
  ["vertical text", PITCH, "<style>html { writing-mode: vertical-rl }</style>"],
])("underlines cover exactly their words across %s", async (_, ending, head) => {
  const html = article([...OPENING, ending], { head });
  const words = await underlinedIn(html);
  expect(words).not.toEqual([]);
  const page = await reader.openResult(QUERY, html);
  await expect.poll(async () => (await reader.highlighted(page)).join("")).toBe(words.join(""));
});

const KINDS = [
  ["selling", pitch, "Sales talk"],
  ["claim", claim, "Big claim"],
  ["off_topic", pitch, "Off topic"],
];

test.each(["horizontal-tb", "vertical-rl"])(
  "in %s text each kind of underline shows, in a style of its own",
  async (mode) => {
    const head = `<style>html { writing-mode: ${mode} }</style>`;
    const styles = new Set();
    for (const [kind, html] of KINDS) {
      const page = await reader.openResult(QUERY, html({ head }), `https://a.example/${kind}`);
      await expect.poll(() => reader.highlighted(page, kind)).not.toEqual([]);
      const picture = async () => hash("sha256", await (await page.$("p:last-child")).screenshot());
      const underlined = await picture();
      const takeAway = (paragraph, kind) => {
        const name = [...CSS.highlights.keys()].find((key) => key.includes(kind));
        CSS.highlights.delete(name);
        return getComputedStyle(paragraph, `::highlight(${name})`).textDecorationStyle;
      };
      styles.add(await page.$eval("p:last-child", takeAway, kind));
      expect(await picture()).not.toBe(underlined);
    }
    expect([...styles]).toEqual(["wavy", "double", "dotted"]);
  },
);

test.each(KINDS)("hovering on an underline names its kind: %s", async (kind, html, name) => {
  const page = await reader.openResult(QUERY, html());
  await pointAtUnderline(reader, page, kind);
  expect((await overlayTexts(reader, page, "hover"))[0]).toContain(name);
});

test("hovering explains a word inside a longer underline, and the longer one beside it", async () => {
  const page = await reader.openResult(QUERY, claim());
  await (await reader.popupIn(page, "checked")).press("Underline the least related words");
  const findPoints = () => {
    const ranges = (kind) => [...CSS.highlights.get(`mayutsuba-${kind}`)];
    const words = ranges("off_topic");
    const letters = ranges("claim").flatMap(({ startContainer: node, startOffset, endOffset }) =>
      Array.from({ length: endOffset - startOffset }, (_, n) => {
        const letter = new Range();
        letter.setStart(node, startOffset + n);
        letter.setEnd(node, startOffset + n + 1);
        const { x, y, width, height } = letter.getBoundingClientRect();
        const isInWord = words.some((word) =>
          [letter.startOffset, letter.endOffset].every((at) => word.isPointInRange(node, at)),
        );
        return { isInWord, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }),
    );
    const inside = letters.findIndex(({ isInWord }) => isInWord);
    const beside = letters.slice(inside).find(({ isInWord }) => !isInWord);
    return inside >= 0 && { inside: letters[inside], beside };
  };
  const { inside, beside } = await until(() => page.evaluate(findPoints));
  for (const [{ x, y }, name] of [
    [beside, "Big claim"],
    [inside, "Off topic"],
    [beside, "Big claim"],
  ]) {
    await page.mouse.move(x, y);
    await expect
      .poll(async () => (await overlayTexts(reader, page, "hover")).join())
      .toContain(name);
  }
});

test("underlines come back when the page draws the same text again", async () => {
  const page = await reader.openResult(QUERY, pitch());
  const words = await underlinedIn(pitch());
  await expect.poll(() => reader.highlighted(page)).toEqual(words);
  await page.$eval("article", (old) => old.replaceWith(old.cloneNode(true)));
  await expect.poll(() => reader.highlighted(page)).toEqual(words);
});

test("hovering says why, in a closed root that holds neither the query nor a count", async () => {
  const query = `${QUERY} 好転反応 波動 毒素`;
  const strict = { "content-security-policy": "default-src 'none'" };
  const page = await reader.openResult(query, claim(), "https://a.example/strict", strict);
  await expect.poll(async () => (await reader.highlighted(page)).join("")).toContain("好転反応");
  await pointAtUnderline(reader, page, "claim");
  const [text] = await overlayTexts(reader, page, "hover");
  expect(text).not.toMatch(new RegExp(`${query.replaceAll(" ", "|")}|\\d`));
  expect(await page.$eval("[data-mayutsuba]", (host) => host.shadowRoot)).toBeNull();
  await page.mouse.move(1, 1);
  await expect.poll(() => overlayTexts(reader, page, "hover")).toEqual([]);
});

test("choosing a word in the popup scrolls to it and says why it is listed", async () => {
  const head = "<style>p:last-child { margin: 5000px 0 5000px -200px; width: 10em }</style>";
  const { weak } = await reader.home.report(QUERY, pitch());
  const { term, documents } = weak.find((word) => word.documents > 0);
  const page = await reader.openResult(QUERY, pitch({ head }));
  const popup = await reader.popupIn(page, "checked");
  await popup.click(".more summary");
  await popup.press(term);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(4000);
  await expect.poll(() => popup.text(".why")).toContain(`“${term}” is in ${documents} reference`);
});

test("a word that lazy images push away is brought back, until the reader scrolls", async () => {
  const picture = reader.web.serve(
    "https://a.example/picture.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="1500"/>',
    { "content-type": "image/svg+xml" },
  );
  const release = reader.web.hold(picture);
  const head = "<style>p:last-child { margin-bottom: 9000px } * { overflow-anchor: none }</style>";
  const above = `<div style="height: 20000px"></div><img loading="lazy" src="${picture}">`;
  const page = await reader.openResult(QUERY, claim({ head }).replace(`<p>${CLAIM}`, `${above}$&`));
  const popup = await reader.popupIn(page, "checked");
  await popup.press("Underline the least related words");
  const { least_related } = (await reader.pageState(page)).outcome.report;
  const { term } = least_related.find((word) => CLAIM.includes(word.term));
  await until(() => popup.text(".least-related"));
  await foundAfter(page, () => popup.press(term));
  release();
  await until(() => page.$eval("img", ({ height }) => height === 1500));
  const isInView = (paragraph) => {
    const { top, bottom } = paragraph.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  await expect.poll(() => page.$eval("p:last-child", isInView)).toBe(true);

  await page.evaluate(async () => {
    scrollTo(0, 0);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    document.querySelector("img").remove();
  });
  await sleep(500);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the popup underlines a high page's least related words on request, and takes them away", async () => {
  const page = await reader.openResult(QUERY, sound());
  const popup = await reader.popupIn(page, "checked");
  const { band, least_related } = (await reader.pageState(page)).outcome.report;
  const words = least_related.map(({ term }) => term);
  expect([band, await reader.highlighted(page)]).toEqual(["high", []]);
  await popup.press("Underline the least related words");
  await expect.poll(() => popup.texts(".least-related .chip")).toEqual(words);
  await expect
    .poll(async () => (await reader.highlighted(page, "off_topic")).sort())
    .toEqual(words.toSorted());
  expect(await popup.evaluate((document) => document.activeElement.id)).toBe("least-related");
  expect(await foundAfter(page, () => popup.press(words[0]))).toMatchObject({ text: words[0] });
  await popup.press("Hide the least related words");
  await expect.poll(() => reader.highlighted(page)).toEqual([]);
});

test("the search page lists the topic's key terms", async () => {
  const { terms } = JSON.parse(await reader.home.run("relate", QUERY, "--json"));
  const page = await reader.search(QUERY, []);
  await page.waitForSelector("[data-mayutsuba=key-terms]");
  const [card] = await overlayTexts(reader, page, "key-terms");
  for (const { term } of terms.slice(0, 5)) expect(card).toContain(term);
  const popup = await reader.popupIn(page, "search");
  await expect.poll(() => popup.text(".key")).toContain(terms[0].term);
});

test("a result that was opened is marked with its score, and the others are not", async () => {
  const result = reader.web.serve("https://a.example/article", sound());
  const moved = reader.web.serve("https://old.example/", "", { status: 301, location: result });
  const page = await reader.search(QUERY, ["https://b.example/unopened", moved]);
  const results = page.url();
  await reader.follow(page, moved, result);
  const score = await reader.score(page);
  await reader.go(page, -1, results);
  await expect.poll(() => markedScores(reader, page)).toEqual([score]);
  expect(await page.$eval("[data-mayutsuba=marker]", (host) => host.closest("a").href)).toBe(moved);
});

test("markers name the chief reason, and their size tells the search page nothing", async () => {
  const results = [sound(), claim()].map((html, n) =>
    reader.web.serve(`https://a.example/${n}`, html),
  );
  const search = await reader.search(QUERY, results);
  for (const result of results) {
    await search.bringToFront();
    await search.click(`a[href="${result}"]`, { button: "middle" });
    await reader.score(await reader.pageAt(result));
  }
  await expect
    .poll(() => overlayTexts(reader, search, "marker"))
    .toEqual([
      expect.stringMatching(/^\d+ Nothing noted$/),
      expect.stringMatching(/^\d+ Big claims$/),
    ]);
  const [one, other] = await search.$$eval("[data-mayutsuba=marker]", (hosts) =>
    hosts.map((host) => [host.offsetWidth, host.offsetHeight]),
  );
  expect(one).toEqual(other);
});
