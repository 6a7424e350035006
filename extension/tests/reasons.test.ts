// Why a page lost points, the way to each sentence, and what the reader can do next.

import { expect, test } from "vitest";
import { article, CLAIM, claim, OPENING, pitch, QUERY, SLEEP, sound } from "./harness/articles.ts";
import { foundAfter } from "./harness/found.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile("starter");
const AMONG_PUBLIC_BODIES = `${QUERY} (site:go.jp OR site:lg.jp)`;
const CLAIM_SENTENCE = "[data-kind=claim] .sentence";

test("a high score says that nothing stood out, and vouches for nothing", async () => {
  const page = await reader.openResult(QUERY, sound());
  const popup = await reader.popupIn(page, "checked");
  expect(await popup.text(".high .band")).toBe("Nothing stood out");
  expect(await popup.texts(".reasons")).toEqual([]);
  expect(await popup.text()).not.toMatch(/\b(true|safe|fake)\b/i);
  expect(await popup.text(".next")).toContain("second source");
  await expect.poll(() => reader.tooltip(page)).toMatch(/Nothing stood out$/);
});

test.each([
  ["selling", pitch, "Sales talk", ".selling", "sales talk"],
  ["claim", claim, "Big claims", ".claim", "big claim"],
])("a %s finding leads the reasons, with its words marked", async (kind, html, name, line, key) => {
  const page = await reader.openResult(QUERY, html());
  const popup = await reader.popupIn(page, "checked");
  const first = `.reasons li:first-child[data-kind=${kind}]`;
  expect(html()).toContain(await popup.text(`${first} .sentence`));
  const words = await popup.texts(`${first} ${line}`);
  expect(words).not.toEqual([]);
  await expect.poll(() => reader.highlighted(page)).toEqual(expect.arrayContaining(words));
  expect(await popup.text(`.legend ${line}`)).toBe(key);
  expect(await popup.texts(".next .button")).toHaveLength(1);
  expect(await popup.texts(".more:not([open]) .plot")).toHaveLength(1);
  await expect.poll(() => reader.tooltip(page)).toContain(`(${name})`);
});

test("the term that a pitch pushes is underlined, and its sentence is one example", async () => {
  const page = await reader.openResult(QUERY, pitch());
  const popup = await reader.popupIn(page, "checked");
  await expect.poll(() => reader.highlighted(page, "off_topic")).toHaveLength(1);
  expect(["水晶", "ブレスレット"]).toContain((await reader.highlighted(page, "off_topic"))[0]);
  expect(await popup.text(".example")).toMatch(/^One example of \d such sentences/);
});

test.each([
  ["https://www.example.go.jp/", ".vouched", "Public body"],
  ["https://www.example.ac.jp/", ".high", "University"],
])("a high score at %s names its publisher, and reassures of nothing", async (url, tone, name) => {
  const page = await reader.openResult("不眠 睡眠", article(SLEEP), url);
  const popup = await reader.popupIn(page, "checked");
  expect(await popup.text(`.score${tone} .publisher`)).toContain(name);
  expect(await popup.text(".caution")).toMatch(/cannot show whether .* is safe.* doctor/);
});

test("a plain shop is told as a seller that may be honest", async () => {
  const html = article([
    "当店の防災セットは、保存水、非常食、携帯トイレ、ラジオなど三十点をリュックに詰めた商品です。価格は税込一万二千円で、重さは約五キログラムです。",
    "ご注文から三営業日以内に、当社の倉庫より発送いたします。お支払いは、クレジットカード、銀行振込、代金引換をご利用いただけます。",
    "商品の返品と交換は、到着後七日以内に承ります。在庫や納期については、弊社のお客様窓口までお気軽にお問い合わせください。",
  ]);
  const popup = await reader.popupIn(await reader.openResult("防災セット", html), "checked");
  expect(await popup.texts(".score.medium")).toHaveLength(1);
  expect(await popup.text("[data-kind=shop] .cost")).toContain("honest");
  expect(await popup.text(".next")).toContain("sells nothing");
});

test("markup in a sentence is shown as text", async () => {
  const html = article([...OPENING, CLAIM.replaceAll("、", "&lt;b&gt;、")]);
  const popup = await reader.popupIn(await reader.openResult(QUERY, html), "checked");
  expect(await popup.text(CLAIM_SENTENCE)).toContain("<b>");
  expect(await popup.texts("main b")).toEqual([]);
});

/** Chooses the claim in the popup, and returns where its sentence then stands. */
async function leadToClaim(html) {
  const page = await reader.openResult(QUERY, html);
  const popup = await reader.popupIn(page, "checked");
  const sentence = await popup.text(CLAIM_SENTENCE);
  const size = await popup.evaluate(({ defaultView }) => ({
    width: defaultView.innerWidth,
    height: defaultView.innerHeight,
  }));
  const found = await foundAfter(page, () => popup.click(CLAIM_SENTENCE));
  expect(found).toMatchObject({ text: sentence, isSeen: true, isWhole: true });
  return { popup, isUnderPopup: found.top < size.height && found.fromRight < size.width };
}

const styled = (rules) =>
  claim({ head: `<style>body { max-width: none !important } ${rules}</style>` });

test.each([
  ["far down a wide page", styled("p:last-child { margin: 3000px 0 3000px 60vw }")],
  [
    "in a pane that scrolls",
    styled(
      "article { height: 95vh; overflow: auto } p:last-child { margin: 3000px 0 3000px 60vw }",
    ),
  ],
  [
    "in vertical text",
    styled("html { writing-mode: vertical-rl } p:last-child { margin-block: 3000px }"),
  ],
  [
    "inside two closed <details>",
    styled("article > details { margin: 3000px 0 3000px 60vw }").replace(
      `<p>${CLAIM}</p>`,
      "<details><summary>続き</summary><details><summary>本文</summary>$&</details></details>",
    ),
  ],
])("choosing a sentence %s shows it clear of the popup", async (_, html) => {
  const { popup, isUnderPopup } = await leadToClaim(html);
  expect(isUnderPopup).toBe(false);
  expect(await popup.isOpen()).toBe(true);
});

test("the popup closes where the page cannot move a sentence out from under it", async () => {
  const { popup, isUnderPopup } = await leadToClaim(styled("p:last-child { margin-left: 60vw }"));
  expect(isUnderPopup).toBe(true);
  await expect.poll(() => popup.isOpen()).toBe(false);
});

/** Starts listening to the loopback server, and returns a way to read the searches among public bodies. */
function publicSearches() {
  const earlier = reader.web.requests.length;
  return () =>
    reader.web.requests
      .slice(earlier)
      .map(({ url }) => new URL(url))
      .filter(({ searchParams }) => [...searchParams.values()].includes(AMONG_PUBLIC_BODIES))
      .map(({ host, pathname }) => host + pathname);
}

test("a click searches among public bodies on the reader's engine, and its results are scored", async () => {
  const heard = publicSearches();
  const result = reader.web.serve("https://a.example/article", pitch());
  const notice = reader.web.serve("https://www.example.go.jp/", sound());
  const page = await reader.search(QUERY, [result], "https://www.bing.com/news/search?q=");
  const search = `https://www.bing.com/search?q=${encodeURIComponent(AMONG_PUBLIC_BODIES)}`;
  reader.web.serveResults(search, [notice]);
  await reader.follow(page, result);
  const popup = await reader.popupIn(page, "checked");
  expect(heard()).toEqual([]);
  await popup.click(".next .button");
  await expect.poll(heard).toEqual(["www.bing.com/search"]);
  await expect.poll(() => popup.isOpen()).toBe(false);

  const next = await reader.pageAt(search);
  await reader.follow(next, notice);
  expect(await reader.score(next)).toBeGreaterThan(
    (await reader.home.report(QUERY, sound())).score,
  );
});

test("a typed topic is searched among public bodies on the browser's default engine", async () => {
  const heard = publicSearches();
  const page = await reader.open(reader.web.serve("https://a.example/typed", sound()));
  const popup = await reader.popupIn(page, "no_search");
  await popup.ask(QUERY);
  await expect.poll(() => popup.state()).toBe("checked");
  expect(heard()).toEqual([]);
  await popup.click(".next .button");
  await expect.poll(heard).not.toEqual([]);
});
