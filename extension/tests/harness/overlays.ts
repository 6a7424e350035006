// Reads the extension's closed shadow roots, as only an extension can.

import { until } from "./until.ts";

export async function overlayTexts(reader, page, name) {
  const read = async (tabId, name) => {
    const func = (name) =>
      [...document.querySelectorAll(`[data-mayutsuba=${name}]`)].map((host) => {
        const root = host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host);
        return root.lastChild.textContent;
      });
    return (await chrome.scripting.executeScript({ target: { tabId }, func, args: [name] }))[0]
      .result;
  };
  return reader.control.evaluate(read, await reader.tabId(page), name);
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
