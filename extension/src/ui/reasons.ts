// Why a page lost points, as the popup and the first-run page both tell it.

import type { Locale } from "../locales/locale.ts";
import { type Child, h } from "../shared/element.ts";
import type { Finding, Place, Report, Underline } from "../shared/protocol.ts";
import { UNDERLINE_KINDS } from "../shared/underline-kinds.ts";

/** With `choose`, each sentence is a button. */
export function reasonsView(report: Report, say: Locale, choose?: (place: Place) => void): Child {
  const { findings, underlines } = report;
  if (findings.length === 0) return null;
  const quotation = (sentence: Place) => {
    const text = marked(sentence, underlines);
    const look = { class: "sentence", lang: report.language ?? false };
    const action = { type: "button", title: say.reasons.find, click: () => choose?.(sentence) };
    return choose ? h("button", { ...look, ...action }, ...text) : h("p", look, ...text);
  };
  const item = ({ kind, points, sentence, sentences }: Finding) =>
    h(
      "li",
      { "data-kind": kind },
      h(
        "p",
        { class: "cost" },
        h("span", {}, say.findings[kind].title),
        h("span", { class: "points" }, say.reasons.points(points)),
      ),
      sentence && quotation(sentence),
      sentences > 1 && h("p", { class: "quiet example" }, say.reasons.example(sentences)),
    );
  return h(
    "div",
    { class: "reasons" },
    h("ol", { "aria-label": say.reasons.title }, ...findings.map(item)),
    legend(underlines, say),
  );
}

/** A stretch of a block's text, with the underlines that fall in it. */
export function marked(stretch: Place, underlines: Underline[]): Child[] {
  const slice = (from: number, to: number) =>
    stretch.term.slice(from - stretch.start, to - stretch.start);
  const parts: Child[] = [];
  let reached = stretch.start;
  for (const { block, start, end, kind } of underlines) {
    const [from, to] = [Math.max(start, reached), Math.min(end, stretch.end)];
    if (block !== stretch.block || from >= to) continue;
    parts.push(slice(reached, from), h("span", { class: `line ${kind}` }, slice(from, to)));
    reached = to;
  }
  return [...parts, slice(reached, stretch.end)];
}

function legend(underlines: Underline[], say: Locale): Child {
  const items = UNDERLINE_KINDS.filter((kind) => underlines.some((line) => line.kind === kind)).map(
    (kind) => h("li", { class: `line ${kind}` }, say.underlines[kind].name),
  );
  return (
    items.length > 0 &&
    h("div", { class: "legend quiet" }, say.reasons.legend, h("ul", {}, ...items))
  );
}
