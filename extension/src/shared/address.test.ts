import { expect, test } from "vitest";
import { isPrivate, siteFrom } from "./address.ts";

test.each([
  "localhost:3000",
  "app.localhost",
  "wiki",
  "nas.local.",
  "db.internal",
  "127.0.0.1",
  "2130706433",
  "10.1.2.3",
  "172.31.0.1",
  "192.168.1.1",
  "100.64.0.1",
  "0x7f.1",
  "0177.0.0.1",
  "１２７。０。０。１",
  "0",
  "169.254.1.1",
  "239.255.255.250",
  "printer.lan",
  "nas.home.arpa",
  "LOCALHOST..",
  "10.0.0.1.nip.io",
  "[::ffff:10.0.0.1]",
  "[::1]",
  "[fd00::1]",
])("%s is private", (host) => {
  expect(isPrivate(`http://${host}/`)).toBe(true);
});

test.each(["example.jp", "local.example.com", "10.example.com", "172.32.0.1", "203.0.113.5"])(
  "%s is public",
  (host) => {
    expect(isPrivate(`http://${host}/`)).toBe(false);
  },
);

test.each([
  ["https://www.Rakuten.co.jp/shop", "rakuten.co.jp"],
  ["ｒａｋｕｔｅｎ。ｃｏ。ｊｐ", "rakuten.co.jp"],
  ["*.example.jp", "example.jp"],
  ["楽天", null],
  ["rakuten", null],
  ["楽天 市場.jp", null],
])("%s, typed as a site, is %s", (typed, site) => {
  expect(siteFrom(typed)).toBe(site);
});
