import { expect, test } from "vitest";
import { readable } from "./unicode-hosts.ts";

test.each([
  "日本語.jp",
  "blog.お名前.com",
  "例え.テスト",
  "3年b組-金八先生.example",
  "münchen.example",
  "𠮷野家.example",
  "plain-name.example",
])("%s is shown as it is written", (host) => {
  expect(readable(new URL(`https://${host}/`).hostname)).toBe(host);
});

test("only the host of an address is decoded", () => {
  expect(readable("https://xn--wgv71a119e.jp/xn--99999999")).toBe("https://日本語.jp/xn--99999999");
});
