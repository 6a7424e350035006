// The badge keeps up with a page that changes, and with an article that has several pages.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  article,
  link,
  OPENING,
  PITCH,
  pitch,
  QUERY,
  SLEEP,
  SOUND_ENDING,
  sound,
  TICKER,
} from "./harness/articles.ts";
import { overhearHost } from "./harness/overhearing.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();
const serve = (url, body, headers?) => reader.web.serve(url, body, headers);
const scorings = async (overheard) => (await overheard()).split('"type":"score"').length - 1;
/** Long enough for several looks at a page, where a test holds that nothing comes of them. */
const SEVERAL_LOOKS_MS = 3000;
const TALL_FOOTER = '<footer style="height: 9000px"></footer>';

async function expectPitchFound(page, before) {
  await expect.poll(() => reader.score(page)).toBeLessThan(before);
  await reader.underlined(page);
}

test.each([
  [
    "unfolds",
    "#end { display: none } #end.open { display: block }",
    () => document.querySelector("#end").classList.add("open"),
  ],
  [
    "fades in",
    "#end { visibility: hidden; transition: visibility 0s 0.5s } #end.open { visibility: visible }",
    () => document.querySelector("#end").classList.add("open"),
  ],
  [
    "a checkbox shows",
    "body:not(:has(:checked)) #end { visibility: hidden }",
    () => document.querySelector("input").click(),
  ],
])("a pitch that %s is scored, above a tall footer", async (_, style, show) => {
  const extras = {
    head: `<style>${style}</style>`,
    after: `<input type="checkbox">${TALL_FOOTER}`,
  };
  const page = await reader.openResult(
    QUERY,
    pitch(extras).replace(`<p>${PITCH}`, `<p id="end">${PITCH}`),
  );
  const before = await reader.score(page);
  // A look that is left over from loading would find the pitch though nothing called for it.
  await sleep(1200);
  await page.evaluate(show);
  await expectPitchFound(page, before);
});

test("a ticker uses up nothing, and a pitch that then replaces the text in place is scored", async () => {
  const overheard = await overhearHost(reader);
  const page = await reader.openResult(QUERY, sound({ after: TICKER }));
  const opened = Date.now();
  const before = await reader.score(page);
  await sleep(SEVERAL_LOOKS_MS / 2);
  const popup = await reader.popupIn(page, "checked");
  await popup.click(".more summary");
  await sleep(2 * SEVERAL_LOOKS_MS);
  expect(await popup.texts(".more[open]")).toHaveLength(1);
  expect(await scorings(overheard)).toBeLessThanOrEqual(3 + (Date.now() - opened) / 5000);
  await page.$eval("p:last-child", (p, data) => Object.assign(p.firstChild, { data }), PITCH);
  await expectPitchFound(page, before);
});

test("a pitch that takes a ticker's place outside the main text is sent, though it is no longer", async () => {
  const overheard = await overhearHost(reader);
  const page = await reader.openResult(QUERY, sound({ after: `<aside>${SLEEP[0]}</aside>` }));
  await reader.score(page);
  for (const text of [SLEEP[1], SLEEP[2], PITCH]) {
    await page.$eval("aside", (slot, text) => slot.replaceChildren(text), text);
    await expect.poll(overheard).toContain(text);
  }
});

test("a page that keeps growing loses its underlines, and keeps its number up to date", async () => {
  const overheard = await overhearHost(reader);
  const after = `<script>let letter = 0x4e00; const growing = setInterval(() => {
    document.querySelector("p").append(String.fromCharCode(letter++));
  }, 500)</script>`;
  const page = await reader.openResult(QUERY, pitch({ after }));
  await reader.underlined(page);
  const before = await reader.score(page);
  await expect.poll(() => reader.highlighted(page)).toEqual([]);
  await expect.poll(() => scorings(overheard), { timeout: 90_000 }).toBeGreaterThan(35);
  await page.$eval("p:last-child", (last, text) => last.replaceChildren(text), SOUND_ENDING);
  await expect.poll(() => reader.score(page)).toBeGreaterThan(before);
});

test("while the reading throws a page has no number, and afterwards it is watched again", async () => {
  const page = await reader.openResult(QUERY, sound());
  await reader.score(page);
  // The content script has globals of its own.
  const setBroken = async (tabId, isBroken) => {
    const func = (isBroken) => {
      globalThis.working ??= getComputedStyle.bind(window);
      globalThis.getComputedStyle = isBroken ? null : working;
    };
    await chrome.scripting.executeScript({ target: { tabId }, func, args: [isBroken] });
  };
  const endWith = (text) => page.$eval("p:last-child", (p, text) => p.replaceChildren(text), text);
  await reader.control.evaluate(setBroken, await reader.tabId(page), true);
  await endWith(SLEEP[0]);
  await reader.popupIn(page, "read_failed");
  await reader.control.evaluate(setBroken, await reader.tabId(page), false);
  await endWith(PITCH);
  await reader.expectBadge(page).toBe(await reader.badgeFor(pitch()));
});

test.each([
  ["a page number", (n) => `https://a.example/quake?page=${n}`, ""],
  ["rel=next", (n) => `https://a.example/${"abcde"[n - 1]}`, 'rel="next"'],
])("five pages that are joined by %s are one result", async (_, address, rel) => {
  const head = '<meta name="robots" content="noindex">';
  const unnamed = [OPENING[2], SOUND_ENDING];
  const html = (n, texts) => article(texts, { head, after: link(address(n + 1), rel) });
  const page = await reader.openResult(QUERY, html(1, OPENING), address(1));
  await reader.score(page);
  for (const n of [2, 3, 4, 5]) {
    await reader.follow(page, serve(address(n), html(n, n < 5 ? unnamed : [...unnamed, PITCH])));
    await reader.score(page);
  }
  await reader.underlined(page);
});

test("rel=next to the next post leads past the result", async () => {
  const next = serve("https://a.example/sleep", article(SLEEP));
  const after = `<nav><a rel="next" href="${next}">よく眠るには</a></nav>`;
  const page = await reader.openResult(QUERY, sound({ after }));
  await reader.score(page);
  await reader.follow(page, next);
  await reader.popupIn(page, "past_result");
});

test("a script that never arrives does not hold the badge back", async () => {
  const script = reader.web.stall("https://a.example/slow.js");
  const result = serve(
    "https://a.example/article",
    pitch({ after: `<script src="${script}"></script>` }),
  );
  const page = await reader.search(QUERY, [result]);
  await reader.tabId(page);
  await page.$eval("a", (a) => a.click());
  await reader.score(page);
  expect(await page.evaluate(() => document.readyState)).toBe("loading");
});
