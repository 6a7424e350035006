// The list of sites where the extension is off.

import { expect, test } from "vitest";
import { QUERY, sound } from "./harness/articles.ts";
import { expectText } from "./harness/options.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile();

test("日本語.jp is shown as it is written, in the popup and in the list", async () => {
  const page = await reader.openResult(QUERY, sound(), new URL("https://日本語.jp/").href);
  const popup = await reader.popupIn(page, "checked");
  await popup.press("Turn off for 日本語.jp");
  await expect.poll(() => popup.state()).toBe("off");
  await expectText(await reader.openOwnPage("options.html"), ".entries span").toBe("日本語.jp");
});

test("turning a subdomain on says that its parent goes on with it", async () => {
  await reader.configure({ offSites: ["a.example", "b.example"] });
  const page = await reader.openResult(QUERY, sound(), "https://blog.a.example/");
  await (await reader.popupIn(page, "off")).press("Turn on for all of a.example");
  await reader.score(page);
  const saved = await reader.control.evaluate(() => chrome.storage.local.get("offSites"));
  expect(saved).toEqual({ offSites: ["b.example"] });
});
