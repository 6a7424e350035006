// Search, open a result, and see the badge, the underlines and the popup.

import { expect, test } from "vitest";
import { PITCH, pitch, QUERY, sound } from "./harness/articles.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();

test("a result that drifts into a pitch scores below a sound one, and the pitch is underlined", async () => {
  const soundScore = await reader.score(await reader.openResult(QUERY, sound()));
  const page = await reader.openResult(QUERY, pitch(), "https://b.example/pitch");
  expect(await reader.score(page)).toBeLessThan(soundScore);
  await reader.underlined(page);
  for (const word of await reader.highlighted(page)) expect(PITCH).toContain(word);
});

test("the badge, the underlines and the popup agree with the command line", async () => {
  const report = await reader.home.report(QUERY, pitch());
  const terms = (list) => list.map(({ term }) => term);
  const page = await reader.openResult(QUERY, pitch());
  expect(await reader.score(page)).toBe(report.score);
  await expect.poll(() => reader.highlighted(page)).toEqual(terms(report.underlines));

  const popup = await reader.popupIn(page, "checked");
  expect(await popup.topic()).toBe(QUERY);
  expect(await popup.text(".number")).toBe(String(report.score));
  expect(await popup.text(`.score.${report.band} .band`)).toMatch(/caution|stood out/);
  expect(await popup.texts(".sentence")).toEqual(terms(report.findings.map((f) => f.sentence)));
  expect(await popup.texts(".points")).toEqual(report.findings.map((f) => `−${f.points} points`));
  expect(await popup.texts(".weak .chip")).toEqual(terms(report.weak));
  expect(await popup.texts(".supporting .chip")).toEqual(terms(report.supporting).slice(0, 10));
  expect(await popup.texts(".missing .chip")).toEqual(report.missing.slice(0, 10));
  expect(await popup.texts(".unchecked .chip")).toEqual(terms(report.unchecked));
  expect((await popup.texts(".plot title")).sort()).toEqual(terms(report.plot.nouns).sort());
  expect(await popup.text()).toContain("checks no facts");
});
