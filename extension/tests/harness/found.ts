// The words that the popup leads to. Their light fades, so the page itself watches for it.

import { until } from "./until.ts";

/** Runs in the page. */
function watchForFound() {
  const watch = setInterval(() => {
    const [range] = CSS.highlights.get("mayutsuba-found") ?? [];
    if (!range) return;
    clearInterval(watch);
    const { top, bottom, left, right } = range.getBoundingClientRect();
    const { x, y, height } = range.getClientRects()[0];
    const shown = document.elementFromPoint(x + 2, y + height / 2);
    window.found = {
      text: String(range),
      isSeen: shown === range.startContainer.parentElement,
      isWhole: left >= 0 && bottom <= innerHeight,
      top,
      fromRight: innerWidth - right,
    };
  }, 20);
}

/** Returns the words that `choose` lights up, and where they then stand. */
export async function foundAfter(page, choose) {
  await page.evaluate(watchForFound);
  await choose();
  return until(() => page.evaluate(() => window.found), "the words to be lit");
}
