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
