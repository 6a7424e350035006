// Reads the extension's closed shadow roots, as only an extension can.

import { until } from "./until.ts";

/** The text and the box of each overlay of this name, or of a part of it. */
async function inOverlays(reader, page, name, selector) {
  const read = async (tabId, ...args) => {
    const func = (name, selector) =>
      [...document.querySelectorAll(`[data-mayutsuba=${name}]`)].map((host) => {
        const root = host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host);
        const element = selector ? root.querySelector(selector) : root.lastChild;
        const { x, y, width, height } = element.getBoundingClientRect();
        const colour = getComputedStyle(element).backgroundColor;
        return { text: element.textContent, box: { x, y, width, height, colour } };
      });
    return (await chrome.scripting.executeScript({ target: { tabId }, func, args }))[0].result;
  };
  return reader.control.evaluate(read, await reader.tabId(page), name, selector);
}

export async function overlayTexts(reader, page, name) {
  return (await inOverlays(reader, page, name, "")).map(({ text }) => text);
}

export async function boxesOf(reader, page, name) {
  return (await inOverlays(reader, page, name, "")).map(({ box }) => box);
}

/** Where a part of the search page's card is, once the card is there. */
export function boxInCard(reader, page, selector) {
  return until(
    async () => (await inOverlays(reader, page, "key-terms", selector))[0]?.box,
    "the card",
  );
}

export async function clickInCard(reader, page, selector) {
  await page.bringToFront();
  const { x, y, width, height } = await boxInCard(reader, page, selector);
  await page.mouse.click(Math.round(x + width / 2), Math.round(y + height / 2));
}

export async function markedScores(reader, page) {
  return (await overlayTexts(reader, page, "marker")).map((text) => Number.parseInt(text, 10));
}

export function firstUnderline(page, kind = "") {
  const find = (kind) => {
    const [, [range]] = [...CSS.highlights].find(([name]) => name.includes(kind));
    const { x, y, width, height } = range.getClientRects()[0];
    return { word: String(range), x: x + width / 2, y: y + height / 2 };
  };
  return until(() => page.evaluate(find, kind));
}

/** Rests the pointer on the first underline of a kind until its note shows, and returns its words. */
export async function pointAtUnderline(reader, page, kind = "") {
  const { word, x, y } = await firstUnderline(page, kind);
  await page.mouse.move(Math.round(x), Math.round(y));
  await until(async () => (await overlayTexts(reader, page, "hover")).length > 0, "the note");
  return word;
}
