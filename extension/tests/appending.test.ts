// Text that arrives late belongs to the page, until the site gives it an address of its own.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { article, OPENING, PITCH, paragraphs, QUERY, SLEEP, sound } from "./harness/articles.ts";
import { overhearHost } from "./harness/overhearing.ts";
import { markedScores } from "./harness/overlays.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();
const RESULT = "https://a.example/article";
const head = "<style>article, .post { min-height: 200vh }</style>";
const SELLING = paragraphs([OPENING[1], PITCH, PITCH.replace("ブレスレット", "ペンダント")]);
const BLURB = `${OPENING[0]}${OPENING[2]}`;
const COOKIES =
  "このサイトでは、表示を改善し利用の状況を調べるために、クッキーを使用しています。閲覧を続けた場合は、その使用に同意したものとみなします。詳しくは個人情報の取り扱いをご覧ください。";

/** Opens the result in a tab of its own, so that the search page's marker stays in sight. */
async function open(html) {
  const search = await reader.search(QUERY, [reader.web.serve(RESULT, html)]);
  await search.click("a", { button: "middle" });
  const page = await reader.pageAt(RESULT);
  await page.bringToFront();
  await reader.expectBadge(page).not.toBe("");
  return { page, expectMarkers: () => expect.poll(() => markedScores(reader, search)) };
}

const append = (page, html) =>
  page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), html);

/** Scrolls, and then changes the address as such sites do. */
function scrollTo(page, selector, address, method = "replaceState") {
  const scroll = async (target, address, method) => {
    target.scrollIntoView();
    await new Promise((resolve) => requestAnimationFrame(resolve));
    if (address) history[method](null, "", address);
  };
  return page.$eval(selector, scroll, address, method);
}

async function lowScore(page) {
  await expect.poll(() => reader.score(page)).toBeLessThan(35);
  return reader.score(page);
}

test.each([
  ["a blurb under the site's name", `<header><h1>防災の会</h1></header><p>${BLURB}</p>`],
  ["a lead that fills the window", `<div class="post"><h1>地震への備え</h1><p>${BLURB}</p></div>`],
  ["a lead in an article of its own", `<article style="min-height: 0"><p>${BLURB}</p></article>`],
  ["a cookie notice", `<div><p>${COOKIES}</p></div>`],
])("an article that arrives after %s has the number and the marker", async (_, first) => {
  const { page, expectMarkers } = await open(`<!doctype html><meta charset=utf-8>${head}${first}`);
  await append(page, `<article><h1>地震に備える品</h1>${SELLING}</article>`);
  await expect.poll(() => reader.highlighted(page, "selling")).not.toEqual([]);
  await expectMarkers().toEqual([await lowScore(page)]);
});

test.each(["pushState", "replaceState"])(
  "with %s, the number is that of the article in view",
  async (method) => {
    const { page, expectMarkers } = await open(sound({ head }));
    const score = await reader.score(page);
    await append(page, `<article id="next"><h1>地震に備える品</h1>${SELLING}</article>`);
    await sleep(2000);
    expect(await reader.score(page)).toBe(score);

    await scrollTo(page, "#next", "/next", method);
    await lowScore(page);
    await expect.poll(async () => (await reader.highlighted(page)).join()).toContain("送料無料");
    await expectMarkers().toEqual([score]);

    // Some sites leave the address as it is on the way back.
    await scrollTo(page, "article", method === "replaceState" && RESULT);
    await reader.expectBadge(page).toBe(String(score));
    await expectMarkers().toEqual([score]);
  },
);

test("an appended article that no markup sets apart gives the marker back once it has an address", async () => {
  const { page, expectMarkers } = await open(sound({ head }).replaceAll("article>", "main>"));
  await page.$eval("main", (first) => first.classList.add("post"));
  const score = await reader.score(page);
  await page.$eval(
    "main",
    (first, html) => first.insertAdjacentHTML("beforeend", html),
    `<div style="height: 200vh"></div><div id="next" class="post">${SELLING}</div>`,
  );
  await expectMarkers().toEqual([await lowScore(page)]);
  await scrollTo(page, "#next", "/next");
  await expectMarkers().toEqual([score]);
  await lowScore(page);
  await scrollTo(page, "main", RESULT);
  await reader.expectBadge(page).toBe(String(score));
});

test("an appended article that never mentions the topic is another topic, not a low score", async () => {
  const { page } = await open(sound({ head }));
  await append(page, `<article id="next">${paragraphs(SLEEP)}</article>`);
  await scrollTo(page, "#next", "/sleep");
  await reader.expectBadge(page).toBe("–");
  expect(await (await reader.popupIn(page, "checked")).text()).toContain("another topic");
  // Loaded by itself, it is a page past the result.
  reader.web.serve("https://a.example/sleep", article(SLEEP));
  await page.reload();
  await reader.popupIn(page, "past_result");
});

test.each(["pushState", "replaceState"])(
  "a second page that is appended with %s is scored together with the first",
  async (method) => {
    const overheard = await overhearHost(reader);
    const { page } = await open(article(OPENING, { head }).replace("<p>", "<h1>地震</h1>$&"));
    await append(page, `<article id="next"><h1>地震（2）</h1>${SELLING}</article>`);
    await scrollTo(page, "#next", "?page=2", method);
    await lowScore(page);
    const lastRequest = async () => (await overheard()).split('"type":"score"').at(-1);
    await expect.poll(lastRequest).toMatch(new RegExp(`${OPENING[0]}.*${PITCH}`));
  },
);
