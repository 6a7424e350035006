import { expect, test } from "vitest";
import { webSearchOf } from "./engines.ts";
import { amongPublicBodies } from "./public-bodies.ts";

test.each(["地震 保険", "site:a.example 地震 保険", "地震 保険 (site:go.jp OR site:lg.jp)"])(
  "%s is limited to public bodies and to no other site",
  (query) => {
    expect(amongPublicBodies(query, ["go.jp", "lg.jp"])).toBe(
      "地震 保険 (site:go.jp OR site:lg.jp)",
    );
  },
);

test.each([
  ["https://www.bing.com/images/search?q=%s", "https://www.bing.com/search?q=%s"],
  ["https://chiebukuro.yahoo.co.jp/search?p=%s", "https://search.yahoo.co.jp/search?p=%s"],
  ["https://html.duckduckgo.com/html?q=%s", "https://html.duckduckgo.com/html?q=%s"],
  ["https://find.example/news/%s", "https://find.example/news/%s"],
])("the whole web is searched from %s at %s", (engine, expected) => {
  expect(webSearchOf(engine)).toBe(expected);
});
