// A score with its band in words.

import type { Locale } from "../locales/locale.ts";
import { toneOf } from "../shared/colours.ts";
import { h } from "../shared/element.ts";
import type { Band, Publisher } from "../shared/protocol.ts";

export function scoreCard(
  score: number,
  band: Band,
  publisher: Publisher | null,
  say: Locale,
): HTMLElement {
  const meter = h("div", { class: "meter" });
  meter.style.setProperty("--score", `${score}%`);
  return h(
    "div",
    { class: `score ${toneOf(band, publisher)}` },
    h(
      "p",
      {},
      h("span", { class: "number" }, String(score)),
      h("span", { class: "quiet" }, " /100"),
    ),
    h(
      "div",
      {},
      h("p", { class: "band" }, say.bands[band]),
      h("p", { class: "quiet" }, say.scoreName),
    ),
    meter,
    publisher &&
      h(
        "p",
        { class: "publisher" },
        h("b", {}, say.publishers[publisher]),
        " ",
        h("span", { class: "quiet" }, say.publisherNotes[publisher]),
      ),
  );
}
