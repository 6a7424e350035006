import { expect, test } from "vitest";
import { DEFAULTS } from "../shared/settings.ts";
import { engineFrom } from "./added-engines.ts";
import { destinationOf } from "./destination.ts";
import { searchAt } from "./engines.ts";

test.each([
  ["https://www.google.com/search?q=%E5%9C%B0%E9%9C%87+%E5%AF%BE%E7%AD%96&hl=ja", "地震 対策"],
  ["https://google.com.br/search?q=地震", "地震"],
  ["http://www.google.co.jp:8080/search?q=地震#top", "地震"],
  ["https://html.duckduckgo.com/html/?q=地震", "地震"],
  ["https://search.yahoo.co.jp/search?q=other&p=　地震　", "地震"],
  ["https://search.yahoo.co.jp/search?ei=SJIS&p=%92n%90k+%91%CE%8D%F4", "地震 対策"],
  ["https://search.yahoo.co.jp/search?p=%C3%CF%BF%CC&ei=EUC-JP", "地震"],
  ["https://search.yahoo.co.jp/search?p=地震&ei=unheard-of", "地震"],
  ["https://www.google.com/search?q=地震&ei=sjis", "地震"],
  ["https://search.yahoo.co.jp/realtime/search?p=地震", "地震"],
  ["https://www.google.co.uk/search?q=hay+fever", "hay fever"],
  ["https://search.yahoo.com/search;_ylt=A1?p=hay+fever&fr=yfp-t", "hay fever"],
  ["https://uk.search.yahoo.com/yhs/search?p=hay+fever", "hay fever"],
  ["https://www4.bing.com/images/search?q=地震", "地震"],
  ["https://kagi.com/news?q=地震", "地震"],
  ["https://websearch.rakuten.co.jp/Web?qt=地震", "地震"],
  ["https://service.smt.docomo.ne.jp/portal/search/web/result.html?q=地震", "地震"],
  ["https://cgi.search.biglobe.ne.jp/cgi-bin/search2-b?q=地震", "地震"],
  ["https://search.auone.jp/?q=地震", "地震"],
  ["https://search.nifty.com/websearch/search?q=地震", "地震"],
])("%s is a search for %s", (url, query) => {
  expect(searchAt(url, DEFAULTS)?.query).toBe(query);
});

test.each([
  "https://google.com.evil.example/search?q=地震",
  "https://www.google.com@evil.example/search?q=地震",
  "https://notgoogle.com/search?q=地震",
  "https://www.google.example/search?q=地震",
  "https://drive.google.com/search?q=地震",
  "https://www.google.com/url?q=https://a.example/",
  "https://www.google.com/search?q=+",
  "about:blank",
])("%s is no search", (url) => {
  expect(searchAt(url, DEFAULTS)).toBeNull();
});

test.each([
  "https://a.example/x?y=1#part",
  "https://www.google.com/url?sa=t&url=https%3A%2F%2Fa.example%2Fx%3Fy%3D1",
  "https://duckduckgo.com/l/?uddg=https%3A%2F%2Fa.example%2Fx%3Fy%3D1",
  "https://r.search.yahoo.com/_ylt=A1;_ylu=B2/RV=2/RU=https%3a%2f%2fa.example%2fx%3fy%3d1/RK=2/RS=c-",
  `https://www.bing.com/ck/a?p=1&u=a1${Buffer.from("https://a.example/x?y=1").toString("base64url")}`,
])("%s leads to the result", (link) => {
  expect(destinationOf(link, null)).toBe("https://a.example/x?y=1");
});

test.each([
  ["f.example/s?lang=ja&word=%s", "/s?lang=ja&word=%s", "/s?word=地震+対策"],
  ["https://f.example/search/%s", "/search/%s", "/search/地震%20対策/?page=2"],
  [
    "https://f.example/search.cgi?nani=睡眠&n=20",
    "/search.cgi?nani=%s&n=20",
    "/search.cgi?nani=地震+対策",
  ],
  ["https://f.example/#q=%s", "/#q=%s", "/#lang=ja&q=地震+対策"],
  ["https://f.example/#/find?q=%s", "/#/find?q=%s", "/#/find?q=地震+対策"],
  ["https://f.example/s?p=2&w=%E7%9D%A1%E7%9C%A0", "/s?w=%s", "/s?w=地震+対策"],
  ["https://f.example/s?lang=ja&q=sleep", "/s?lang=ja&q=%s", "/s?q=地震+対策"],
  ["https://f.example/search/web/睡眠/new", "/search/web/%s/new", "/search/web/地震+対策/new"],
  [
    "https://f.example/i?title=特別:検索&search=Python",
    `/i?title=${encodeURI("特別:検索")}&search=%s`,
    "/i?search=地震+対策",
  ],
  [
    "https://f.example/s?s=new&q=睡眠+薬&oq=睡&from=睡眠薬&in=%90V",
    "/s?s=new&q=%s&in=%90V",
    "/s?s=old&q=地震+対策",
  ],
])("the added engine %s is kept as %s, and knows its searches", (typed, kept, search) => {
  const site = "https://f.example";
  const settings = { ...DEFAULTS, addedEngines: [engineFrom(typed)] };
  expect(searchAt(site + search, settings)).toEqual({ query: "地震 対策", engine: site + kept });
  expect(searchAt(`${site}/articles/1`, settings)).toBeNull();
  expect(searchAt(`https://other.example${search}`, settings)).toBeNull();
});

test.each([
  "f.example",
  "https://f.example/about?lang=ja",
  "https://f.example/wiki/睡眠",
  "https://f.example/index.php?title=睡眠",
  "https://f.example/?p=123",
  "https://f.example/articles/1?category=健康",
  "https://f.example/s?search=実行&word=睡眠",
  "ftp://f.example/?q=%s",
  "検索 エンジン",
])("%s is no engine", (typed) => {
  expect(engineFrom(typed)).toBeNull();
});
