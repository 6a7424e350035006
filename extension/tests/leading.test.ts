// Choosing a quoted sentence that the page does not show as text.

import { expect, test } from "vitest";
import { article, CLAIM, OPENING, QUERY } from "./harness/articles.ts";
import { readerForThisFile } from "./harness/suite.ts";

const reader = readerForThisFile("starter");
const CLAIM_SENTENCE = "[data-kind=claim] .sentence";
const head = "<style>#far { display: block; margin-block: 3000px }</style>";
const panel = (style) =>
  `<div id="far"><button>続きを読む</button><div style="${style}"><p>${CLAIM}</p></div></div>`;

/** Runs in the page. */
function isInView() {
  const { top, bottom } = document.querySelector("#far").getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

test.each([
  ["a picture's alt shows the picture", `<img id="far" width="300" height="200" alt="${CLAIM}">`],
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
  const html = article(OPENING, { head }).replace("</article>", `${markup}$&`);
  const page = await reader.openResult(QUERY, html);
  const popup = await reader.popupIn(page, "checked");
  expect(await page.evaluate(isInView)).toBe(false);
  await popup.click(CLAIM_SENTENCE);
  await expect.poll(() => page.evaluate(isInView)).toBe(true);
});
