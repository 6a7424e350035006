// `npm run bench -- results`: how soon a search page's results are marked, in real browsers.

import { inject, test } from "vitest";
import { article, link, OPENING, PITCH, SOUND_ENDING } from "../tests/harness/articles.ts";
import { clickInCard, markedScores } from "../tests/harness/overlays.ts";
import { fetched, listOf, openSearch } from "../tests/harness/results.ts";
import { readerForThisFile } from "../tests/harness/suite.ts";

const reader = readerForThisFile("starter");
const PARAGRAPHS = [...OPENING, SOUND_ENDING, PITCH];
const RUNS = 10;

/** 40 paragraphs make 3,000 characters. As on real pages, most bytes are menus and scripts. */
function page(paragraphs, scriptBytes, mark) {
  const texts = Array.from(
    { length: paragraphs },
    (_, n) => `${PARAGRAPHS[n % 5]}（${mark}-${n}）`,
  );
  const head = `<script>${"void 0;".repeat(scriptBytes / 7)}</script>`;
  return article(texts, { head, before: link("/menu").repeat(150) });
}

/** Runs in the search page. */
function watchForMarkers(count) {
  addEventListener("mouseup", () => (window.clicked = Date.now()));
  window.marked = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelectorAll("[data-mayutsuba=marker]").length === count)
        resolve(Date.now());
    }).observe(document, { childList: true, subtree: true });
  });
}

test.for([
  ["ordinary", 10, 40, 80_000],
  ["large", 20, 1000, 800_000],
])("%s results", async ([kind, count, paragraphs, scriptBytes]) => {
  const [fromLastByte, fromClick] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const links = Array.from({ length: count }, (_, n) =>
      reader.web.serve(`https://s${n}.example/`, page(paragraphs, scriptBytes, `${run}-${n}`)),
    );
    const tab = await openSearch(reader, listOf(links));
    await tab.evaluate(watchForMarkers, count);
    await clickInCard(reader, tab, "button");
    const [marked, clicked] = await tab.evaluate(async () => [await window.marked, window.clicked]);
    if ((await markedScores(reader, tab)).some(Number.isNaN))
      throw new Error("a result has no score");
    fromLastByte.push(marked - Math.max(...fetched(reader).map(({ sentAt }) => sentAt)));
    fromClick.push(marked - clicked);
    await tab.close();
  }
  const figures = (samples) => {
    const sorted = samples.toSorted((one, other) => one - other);
    return `median ${sorted[RUNS / 2 - 1]} ms, most ${sorted.at(-1)} ms`;
  };
  const size = Math.round(Buffer.byteLength(page(paragraphs, scriptBytes, 0)) / 1000);
  console.log(
    `${inject("browser")}: ${count} ${kind} results of ${size} kB, all marked (${RUNS} runs):`,
    `after the last byte ${figures(fromLastByte)}; after the click ${figures(fromClick)}`,
  );
});
