import { expect, test } from "vitest";
import { DEFAULTS } from "../shared/settings.ts";
import { requestFor } from "./fetch-rules.ts";

const GOOGLE = "https://www.google.co.jp/search?q=%s";
const PAGE = "https://a.example/page";
const judge = (link, engine = GOOGLE) => requestFor(link, { query: "地震 対策", engine }, DEFAULTS);
const base64 = (text) => Buffer.from(text).toString("base64url");

test.each([
  [`https://www.google.co.jp/url?q=${PAGE}&sa=U&ved=TOKEN`, PAGE],
  [`https://www.bing.com/ck/a?p=TOKEN&u=a1${base64(PAGE)}`, PAGE],
  [`https://duckduckgo.com/l/?uddg=${encodeURIComponent(PAGE)}&rut=TOKEN`, PAGE],
  [`${PAGE}?id=7&utm_source=engine#part`, `${PAGE}?id=7`],
  [
    "https://www.google.co.jp/goto?url=TOKEN&q=対策+地震",
    "https://www.google.co.jp/goto?url=TOKEN",
  ],
  [`https://b.example/url?q=${PAGE}`, `https://b.example/url?q=${PAGE}`],
  [`${PAGE}?page=%92n%90k&Front&srsltid=x`, `${PAGE}?page=%92n%90k&Front`],
  ["https://b.example/wiki/地震", "https://b.example/wiki/%E5%9C%B0%E9%9C%87"],
])("%s is requested as %s", (link, url) => {
  expect(judge(link)).toEqual({ url });
});

test.each([
  ["ftp://a.example/", "not_public"],
  ["javascript:void(0)", "not_public"],
  ["https://mail.a.example/", "not_public"],
  ["http://0x7f000001/", "private"],
  ["http://[fe80::1]/", "private"],
  ["https://www.google.co.jp/url?url=http://192.168.0.1/", "private"],
  [`https://www.google.co.jp/aclk?adurl=${PAGE}`, "advert"],
  [`https://www.googleadservices.com/pagead/aclk?adurl=${PAGE}`, "advert"],
  ["https://duckduckgo.com/l/?uddg=https://duckduckgo.com/y.js", "advert"],
  ["https://rd.listing.yahoo.co.jp/o/search/TOKEN", "advert"],
  [`${PAGE}?gclid=TOKEN`, "advert"],
  ["https://maps.google.com/", "engine"],
  ["https://webcache.googleusercontent.com/search?q=cache:a.example", "engine"],
  ["https://www.google.co.jp/url?q=/preferences", "engine"],
  ["https://www.bing.com/search?q=津波", "engine"],
  [`https://www.google.co.jp/search?q=${PAGE}&start=10`, "engine"],
  ["http://ntt.setup/", "private"],
  [`${PAGE}?地震+対策`, "has_query"],
  [`${PAGE}#/posts/7`, "needs_scripts"],
  [`${PAGE}?word=地震　対策`, "has_query"],
  [`${PAGE}?from=${encodeURIComponent(encodeURI("https://e.example/?q=地震+対策"))}`, "has_query"],
])("%s is never requested: %s", (link, why) => {
  expect(judge(link)).toEqual({ why });
});

test.each([
  ['"地震 対策"', "w=地震+対策"],
  ["「地震」 対策 -津波", "w=地震対策"],
  ['地震 -"津波 警報" site:go.jp filetype:pdf', "w=地震"],
  ["intitle:地震 (site:go.jp OR site:lg.jp)", "w=地震"],
  ["地震 対策", "w=%92n%90k+%91%CE%8D%F4"],
  ["地震 対策", "w=%C3%CF%BF%CC%20%C2%D0%BA%F6"],
  ["地震 対策", "from=%2Fs%3Fw%3D%2592n%2590k%2B%2591%25CE%258D%25F4"],
  ["地震 対策", "a=地震&n=1&b=対策"],
  ["地震対策", "a=地震&b=対策"],
  ["Vitamin C", "from=%2Fs%3Fq%3Dvitamin%2520c"],
  ["site:a.example", "q=site:a.example"],
])("after a search for %s, an address with %s is never requested", (query, parameters) => {
  const request = (link) => requestFor(link, { query, engine: GOOGLE }, DEFAULTS);
  expect(request(`${PAGE}?${parameters}`)).toEqual({ why: "has_query" });
  expect(request(`${PAGE}?id=7`)).toEqual({ url: `${PAGE}?id=7` });
});

test("what an engine's company publishes is a result like any other", () => {
  const url = "https://news.yahoo.co.jp/articles/1";
  for (const host of ["search", "news"]) {
    expect(judge(url, `https://${host}.yahoo.co.jp/search?p=%s`)).toEqual({ url });
  }
});

test("a short query is not found inside a link's token", () => {
  const url = "https://www.google.co.jp/goto?url=CAESxAi9Q";
  expect(requestFor(`${url}&q=ai`, { query: "AI", engine: GOOGLE }, DEFAULTS)).toEqual({ url });
});

test("a redirect to itself is not unwrapped for ever", () => {
  const url = "https://www.google.co.jp/url?q=https:";
  expect(judge(url)).toEqual({ url });
});
