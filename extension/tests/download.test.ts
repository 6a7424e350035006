// From the starter to a store of Wikipedia's words, by clicks alone.

import { afterAll, expect, test } from "vitest";
import { article, OPENING, PITCH, QUERY, sound } from "./harness/articles.ts";
import { Mirror } from "./harness/mirror.ts";
import { readerForThisFile } from "./harness/suite.ts";
import { until } from "./harness/until.ts";

const mirror = new Mirror();
const reader = readerForThisFile("starter", { MAYUTSUBA_MIRROR: await mirror.start() });
afterAll(() => mirror.stop());

const OPTIONS = "options.html#store-ja";

/** Waits for the download to be in this state, and gives what the page then says of it. */
function fetchIn(options, state) {
  const text = () =>
    options.$eval(`#store-ja .fetch[data-state=${state}]`, (view) => view.textContent);
  return until(text, `the download to be ${state}`);
}

async function click(options, selector) {
  // The buttons move until both stores are described.
  await until(async () => (await options.$$(".store dl")).length === 2, "both stores");
  await reader.driver.clickOwnPage(reader.browser, options, selector);
}

async function restsOnStarter(page) {
  return (await reader.pageState(page)).outcome.report?.starter_only;
}

test("a script's click starts no download", async () => {
  const options = await reader.openOwnPage(OPTIONS);
  await fetchIn(options, "idle");
  const after = await options.evaluate(() => {
    document.querySelector("#store-ja .fetch button").click();
    return chrome.runtime.sendMessage({ type: "relay", request: { type: "list_stores" } });
  });
  expect(after.fetch.state).toBe("idle");
  expect(mirror.starts).toEqual([]);
});

test("a download survives a cancel, a broken mirror and a closed page, and open tabs take it up", async () => {
  const html = article([...OPENING, `ゾルピカをご存じですか。${PITCH}`]);
  const page = await reader.openResult("ゾルピカ 口コミ", html);
  await (await reader.popupIn(page, "checked")).click(".download a");
  let options = await reader.pageAt(`${reader.driver.origin}/${OPTIONS}`);
  expect(await fetchIn(options, "idle")).toMatch(/recent or rare.*960 MB.*2\.3 GB/);

  await click(options, "#store-ja .fetch button");
  await until(async () => /: (4\d|50)%/.test(await fetchIn(options, "reading")), "the half");
  expect(await fetchIn(options, "reading")).toContain("about 1 minute left");
  await click(options, "#store-ja .fetch button");
  expect(await fetchIn(options, "paused")).toContain("Resume");

  await click(options, "#store-ja .fetch button");
  await until(() => mirror.starts.length === 2, "a second download");
  mirror.turn("gone");
  expect(await fetchIn(options, "failed")).toContain("broke off");

  mirror.turn("hanging");
  await click(options, "#store-ja .fetch button");
  await fetchIn(options, "reading");
  await options.close();
  await reader.score(await reader.openResult(QUERY, sound(), "https://b.example/"));
  expect(await restsOnStarter(page)).toBe(true);
  mirror.turn("sound");
  await until(async () => (await restsOnStarter(page)) === false, "the tab's new report");
  expect(new Set(mirror.starts.slice(1))).toEqual(new Set([Mirror.HALF]));

  options = await reader.openOwnPage(OPTIONS);
  await until(() =>
    options.$eval("#store-ja dl", (list) => list.textContent.includes("Wikipedia")),
  );
  await click(options, "#store-ja .other-stores button");
  await until(() => restsOnStarter(page), "the starter's report");
});
