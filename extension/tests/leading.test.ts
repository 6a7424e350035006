// The way to what is out of sight: a sentence that is not shown as text, or a long popup's end.

import { expect, test } from "vitest";
import { article, CLAIM, OPENING, PITCH, QUERY, SLEEP } from "./harness/articles.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile("starter");
const CLAIM_SENTENCE = "[data-kind=claim] .sentence";
const head = "<style>#far { display: block; margin-block: 3000px }</style>";
const picture = `<img id="far" width="300" height="200" alt="${CLAIM}">`;
const panel = (style) =>
  `<div id="far"><button>続きを読む</button><div style="${style}"><p>${CLAIM}</p></div></div>`;

const openWith = (markup) =>
  reader.openResult(QUERY, article(OPENING, { head }).replace("</article>", `${markup}$&`));

/** Runs in the page. */
function isInView() {
  const { top, bottom } = document.querySelector("#far").getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

test.each([
  ["a picture's alt shows the picture", picture],
  ["a panel that is not laid out shows what is around it", panel("display: none")],
  [
    "a panel that waits out of sight shows what is around it",
    panel("visibility: hidden; position: absolute; top: 0"),
  ],
  [
    "an element with no box shows the sentence itself",
    `<p id="far"><span style="display: contents">${CLAIM}</span></p>`,
  ],
])("choosing a sentence in %s", async (_, markup) => {
  const page = await openWith(markup);
  const popup = await reader.popupIn(page, "checked");
  expect(await page.evaluate(isInView)).toBe(false);
  await popup.click(CLAIM_SENTENCE);
  await expect.poll(() => page.evaluate(isInView)).toBe(true);
});

test("the picture of a chosen sentence is outlined for a moment, with no change to its markup", async () => {
  const page = await openWith(picture);
  const popup = await reader.popupIn(page, "checked");
  const markup = await page.content();
  await page.$eval("#far", (picture) => {
    setInterval(() => (window.wasLit ||= getComputedStyle(picture).outlineStyle === "solid"), 20);
  });
  await popup.click(CLAIM_SENTENCE);
  await expect.poll(() => page.evaluate(() => window.wasLit)).toBe(true);
  expect(await page.content()).toBe(markup);
  const outline = (picture) => getComputedStyle(picture).outlineStyle;
  await expect.poll(() => page.$eval("#far", outline)).toBe("none");
});

test("asking for the least related words shows their list, in a popup that has to scroll", async () => {
  const head = '<meta name="author" content="山田花子">';
  const page = await reader.openResult("不眠 睡眠", article([...SLEEP, PITCH, CLAIM], { head }));
  const popup = await reader.popupIn(page, "checked");
  await popup.click("#least-related");
  const place = (document) => {
    const list = document.querySelector(".least-related ul");
    if (!list) return null;
    const { innerHeight, scrollY } = document.defaultView;
    const { bottom } = list.getBoundingClientRect();
    return { isPastFirstScreen: bottom + scrollY > innerHeight, isInView: bottom <= innerHeight };
  };
  await expect
    .poll(() => popup.evaluate(place))
    .toEqual({ isPastFirstScreen: true, isInView: true });
});
