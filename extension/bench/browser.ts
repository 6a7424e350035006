// `npm run bench`: what a reader waits for, in real browsers.
// MAYUTSUBA_CORPUS names the files of a store to build, with ":" between them.

import { execFileSync } from "node:child_process";
import { delimiter } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inject, test } from "vitest";
import {
  article,
  link,
  OPENING,
  PITCH,
  QUERY,
  SOUND_ENDING,
  TICKER,
} from "../tests/harness/articles.ts";
import { readerForThisFile } from "../tests/harness/suite.ts";
import { until } from "../tests/harness/until.ts";

const reader = readerForThisFile(process.env.MAYUTSUBA_CORPUS?.split(delimiter) ?? "starter");
const PARAGRAPHS = [...OPENING, SOUND_ENDING, PITCH];

/** 40 paragraphs make 3,000 characters. A menu of 150 links comes on top. */
function page(paragraphs, mark = 0) {
  const texts = Array.from(
    { length: paragraphs },
    (_, n) => `${PARAGRAPHS[n % 5]}（${mark}-${n}）`,
  );
  return article(texts, { before: Array(150).fill(link("/menu")).join("") });
}

function report(what, samples) {
  const sorted = samples.toSorted((one, other) => one - other).map(Math.round);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  const figures = `median ${at(0.5)} ms, 90% ${at(0.9)} ms, most ${at(1)} ms (${sorted.length} runs)`;
  console.log(`${inject("browser")}: ${what}: ${figures}`);
}

/** Starts a watch in the extension's page, and returns a way to learn when the next score showed. */
async function nextScore() {
  await reader.control.evaluate(() => {
    window.scored = new Promise((resolve) => {
      chrome.storage.session.onChanged.addListener(async function look(changes) {
        for (const [key, { newValue }] of Object.entries(changes)) {
          if (newValue?.outcome?.kind !== "checked") continue;
          chrome.storage.session.onChanged.removeListener(look);
          const tabId = Number(key.split(":")[1]);
          while (!(await chrome.action.getBadgeText({ tabId })));
          resolve(Date.now());
        }
      });
    });
  });
  return () => reader.control.evaluate(() => window.scored);
}

async function timeResult(html, url) {
  const tab = await reader.search(QUERY, [reader.web.serve(url, html)]);
  await tab.waitForSelector("[data-mayutsuba=key-terms]");
  await sleep(300);
  const scored = await nextScore();
  await tab.click("a");
  const shown = await scored();
  const parsed = await tab.evaluate(
    () =>
      performance.timeOrigin +
      performance.getEntriesByType("navigation")[0].domContentLoadedEventStart,
  );
  await tab.close();
  return shown - parsed;
}

test("badge", async () => {
  const samples = [];
  for (let n = 0; n < 20; n++)
    samples.push(await timeResult(page(40, n), `https://a${n}.example/`));
  report("DOMContentLoaded to badge, ordinary article", samples);
});

const LONG_PAGE = 21_500;
const sizeOf = (html) => `${(Buffer.byteLength(html) / 1e6).toFixed(2)} MB page`;

/** Opens a page that no search led to, and waits until its own parsing and layout are over. */
async function openLoaded(html) {
  const tab = await reader.open(reader.web.serve("https://a.example/loaded", html));
  await tab.evaluate(
    () => new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, 800))),
  );
  return tab;
}

/** Returns how long it took from `job` to the next score. */
async function timeScore(job) {
  const scored = await nextScore();
  const started = Date.now();
  await job();
  return (await scored()) - started;
}

async function ask(tab) {
  const command = { type: "ask", tabId: await reader.tabId(tab), query: QUERY };
  await reader.control.evaluate((command) => chrome.runtime.sendMessage(command), command);
}

test("thread", async () => {
  const html = page(LONG_PAGE);
  const [holds, waits] = [[], []];
  for (let n = 0; n < 5; n++) {
    const tab = await openLoaded(html);
    await tab.evaluate(() => {
      let last = performance.now();
      window.longest = 0;
      setInterval(() => {
        window.longest = Math.max(window.longest, performance.now() - last);
        last = performance.now();
      }, 1);
    });
    waits.push(await timeScore(() => ask(tab)));
    await sleep(500);
    holds.push(await tab.evaluate(() => window.longest));
    await tab.close();
  }
  report(`longest hold on the page's thread after asking, ${sizeOf(html)}`, holds);
  report(`from asking to the badge, ${sizeOf(html)}`, waits);
});

/** The share of the page's thread that is in use, in per cent. */
async function threadUse(tab) {
  const used = await reader.driver.threadClock(reader.browser, tab);
  const [before, started] = [await used(), Date.now()];
  await sleep(4000);
  return ((100 * ((await used()) - before)) / (Date.now() - started)).toFixed(1);
}

test.each([40, LONG_PAGE])("changes among %i paragraphs", async (paragraphs) => {
  // Out of the flow, so that the ticker's own layout does not drown what reading costs.
  const ticker = `<div style="position: fixed; contain: strict; width: 20em; height: 2em">${TICKER}</div>`;
  const html = page(paragraphs).replace("<article>", `${ticker}$&`);
  const tab = await openLoaded(html);
  const unread = await threadUse(tab);
  await timeScore(() => ask(tab));
  // The ticker's first turns are scored, until it is known for one.
  await sleep(2000);
  const read = await threadUse(tab);
  const samples = [];
  for (let n = 0; n < 6; n++) {
    // Each change comes at another point of the rest between two looks. The first is the worst.
    await sleep(n * 130);
    // The copy moves every later block, since an unchanged report would raise no event.
    const rewrite = (paragraph) => paragraph.before(paragraph.cloneNode(true));
    samples.push(await timeScore(() => tab.$eval("article p", rewrite)));
  }
  const what = `${sizeOf(html)} with a ticker`;
  console.log(`${inject("browser")}: use of the thread, ${what}: ${read}%, or ${unread}% unread`);
  report(`from a change of the main text to the badge, ${what}`, samples);
});

test("popup", async () => {
  await (await reader.popupIn(await reader.openResult(QUERY, page(40)), "checked")).close();
  const open = async () => {
    const { id: windowId } = await chrome.windows.getCurrent();
    await chrome.windows.update(windowId, { focused: true });
    const started = Date.now();
    await chrome.action.openPopup({ windowId });
    const popup = () => chrome.extension.getViews({ type: "popup" })[0];
    // A round trip, since this page's timers are slowed while it is hidden.
    while (!popup()?.document.querySelector(".number")) await chrome.tabs.getCurrent();
    const elapsed = Date.now() - started;
    popup().close();
    return elapsed;
  };
  const samples = [];
  for (let n = 0; n < 10; n++) {
    await sleep(500);
    samples.push(await reader.control.evaluate(open));
  }
  report("opening the popup, until it holds the score", samples);
});

test("memory", async () => {
  const tab = await reader.search(QUERY, []);
  for (let n = 1; n <= 100; n++) {
    const result = reader.web.serve(`https://a.example/${n}`, page(40, n));
    const query = encodeURIComponent(`${QUERY} ${PARAGRAPHS.join("").substr(n, 6)}`);
    await tab.goto(reader.web.serveResults(`https://www.google.com/search?q=${query}`, [result]));
    await reader.follow(tab, result);
    await until(() => reader.badge(tab));
    if (n % 50 !== 0) continue;
    const [pid] = await reader.home.hosts();
    const host = Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;
    const session = await reader.control.evaluate(
      async () => new Blob([JSON.stringify(await chrome.storage.session.get(null))]).size / 1024,
    );
    const figures = `host ${host.toFixed(0)} MiB, extension's state ${session.toFixed(0)} KiB`;
    console.log(`${inject("browser")}: after ${n} searches and results: ${figures}`);
  }
});
