// A result keeps its own number when the reader comes back to it, by whatever way.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { pitch, QUERY, sound } from "./harness/articles.ts";
import { readerForThisFile } from "./harness/suite.ts";
import { until } from "./harness/until.ts";

const reader = readerForThisFile();
const RESULT = "https://a.example/article";
const inExtension = (job, ...args) => reader.control.evaluate(job, ...args);
const badgeOf = (tabId) =>
  expect.poll(() => inExtension((tabId) => chrome.action.getBadgeText({ tabId }), tabId));
const tooltipOf = (tabId) =>
  expect.poll(() => inExtension((tabId) => chrome.action.getTitle({ tabId }), tabId));
const reload = (tabId) => inExtension((tabId) => chrome.tabs.reload(tabId), tabId);

test.each([{}, { "cache-control": "no-store" }])(
  "one article under two searches has each one's topic after Back and Forward, with %o",
  async (headers) => {
    const page = await reader.openResult("睡眠", sound(), RESULT, headers);
    const expectTopic = async (topic) => {
      const popup = await reader.popupIn(page, "checked");
      expect(await popup.topic()).toBe(topic);
      await popup.close();
    };
    await expectTopic("睡眠");
    const second = `https://www.google.com/search?q=${encodeURIComponent(QUERY)}`;
    await page.goto(second);
    await reader.follow(page, RESULT);
    await expectTopic(QUERY);
    for (const [steps, topic] of [
      [1, QUERY],
      [-1, "睡眠"],
    ]) {
      await reader.go(page, -1, second);
      await reader.go(page, steps, RESULT);
      await expectTopic(topic);
    }
  },
);

test.each([
  "location.reload()",
  `document.head.insertAdjacentHTML("beforeend", "<meta http-equiv=refresh content=0>")`,
])("one article under two searches has each one's topic after %s", async (script) => {
  const page = await reader.openResult("睡眠", sound(), RESULT, { "cache-control": "no-store" });
  const expectTopic = (query) =>
    expect
      .poll(() => reader.pageState(page))
      .toMatchObject({ query, outcome: { kind: "checked" } });
  await expectTopic("睡眠");
  await page.goto(`https://www.google.com/search?q=${encodeURIComponent(QUERY)}`);
  await reader.follow(page, RESULT);
  await expectTopic(QUERY);
  await reader.go(page, -2, RESULT);
  await expectTopic("睡眠");
  const { documentId } = await reader.pageState(page);
  await page.evaluate(`void setTimeout(() => ${script})`);
  await expect.poll(async () => (await reader.pageState(page)).documentId).not.toBe(documentId);
  await expectTopic("睡眠");
  await reader.go(page, 2, RESULT);
  await expectTopic(QUERY);
});

test("of two tabs with one article, a duplicate has its own topic and a reopened tab has none", async () => {
  const ids = [];
  for (const query of ["睡眠", QUERY]) {
    const page = await reader.openResult(query, sound());
    await expect.poll(() => reader.pageState(page)).toMatchObject({ outcome: { kind: "checked" } });
    ids.push(await reader.tabId(page));
  }
  const stateOf = async (tabId) => (await chrome.storage.session.get())[`page:${tabId}`];
  const copy = await inExtension(async (id) => (await chrome.tabs.duplicate(id)).id, ids[0]);
  await expect.poll(() => inExtension(stateOf, copy)).toMatchObject({ query: "睡眠" });

  await inExtension((tabId) => chrome.tabs.remove(tabId), ids[1]);
  await reader.reopenClosedTab();
  const newcomer = async (url, known) =>
    (await chrome.tabs.query({ url, status: "complete" })).find(({ id }) => !known.includes(id))
      ?.id;
  const reopened = await until(() => inExtension(newcomer, RESULT, [...ids, copy]));
  await sleep(2000);
  expect(await inExtension(stateOf, reopened)).toBeUndefined();
  await badgeOf(reopened).toBe("");
});

test.each(["linked", "redirected to"])(
  "a result that was %s gets its number after a network error and a reload",
  async (how) => {
    reader.web.cut(RESULT);
    const moved = reader.web.serve("https://old.example/", "", { status: 302, location: RESULT });
    const page = await reader.search(QUERY, [how === "linked" ? RESULT : moved]);
    const tabId = await reader.tabId(page);
    await page.waitForSelector("[data-mayutsuba=key-terms]");
    await reader.click(page, "a");
    await tooltipOf(tabId).toContain("cannot be read");
    reader.web.serve(RESULT, sound());
    await reload(tabId);
    await badgeOf(tabId).toMatch(/^\d+$/);
  },
);

test("a typed address has no search after a network error and a reload", async () => {
  const page = await reader.search(QUERY, []);
  const tabId = await reader.tabId(page);
  await page.waitForSelector("[data-mayutsuba=key-terms]");
  await page.goto(reader.web.cut(RESULT)).catch(() => {});
  await tooltipOf(tabId).toMatch(/cannot be read|No search led/);
  reader.web.serve(RESULT, sound());
  await reload(tabId);
  await tooltipOf(tabId).toContain("No search led");
  await reader.popupIn(page, "no_search");
});

test("a result keeps its number through a reload that fails", async () => {
  const page = await reader.openResult(QUERY, sound());
  const [score, tabId] = [await reader.score(page), await reader.tabId(page)];
  reader.web.cut(RESULT);
  await reload(tabId);
  await tooltipOf(tabId).toContain("cannot be read");
  reader.web.serve(RESULT, sound());
  await reload(tabId);
  await badgeOf(tabId).toBe(String(score));
});

test("a duplicate of a result has its number", async () => {
  const page = await reader.openResult(QUERY, pitch());
  const score = await reader.score(page);
  const duplicate = async (tabId) => (await chrome.tabs.duplicate(tabId)).id;
  await badgeOf(await inExtension(duplicate, await reader.tabId(page))).toBe(String(score));
});

test("a discarded result has its number again", async () => {
  const page = await reader.openResult(QUERY, pitch());
  const score = await reader.score(page);
  const oldId = await reader.tabId(page);
  await reader.control.bringToFront();
  await inExtension((tabId) => chrome.tabs.discard(tabId).then(() => {}), oldId);
  const discarded = async () => (await chrome.tabs.query({ discarded: true }))[0]?.id;
  const tabId = await until(() => inExtension(discarded));
  await inExtension((tabId) => chrome.tabs.update(tabId, { active: true }).then(() => {}), tabId);
  await expect
    .poll(() => inExtension(async (tabId) => (await chrome.tabs.get(tabId)).status, tabId))
    .toBe("complete");
  await badgeOf(tabId).toBe(String(score));
});

test("where there is no number, the tooltip says why", async () => {
  const typed = await reader.open(reader.web.serve("https://b.example/", sound()));
  await tooltipOf(await reader.tabId(typed)).toContain("No search led");
  const signIn = await reader.openResult(QUERY, sound({ after: '<input type="password">' }));
  await tooltipOf(await reader.tabId(signIn)).toContain("sign in");
});
