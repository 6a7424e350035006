// The report's words, counts and plot, folded away below the reasons. Choosing a word finds it on
// the page, and focus or hover tells why it is listed.

import { h } from "../shared/element.ts";
import type { Checked } from "../shared/page-state.ts";
import type { PageTerm, Place } from "../shared/protocol.ts";
import { button } from "../ui/page.ts";
import type { Context } from "./context.ts";
import { leadTo } from "./leading.ts";
import { plotView } from "./plot.ts";
import { plainTerms, termList } from "./terms.ts";

export function detailsView({ report, facts }: Checked, { say, tabId }: Context): HTMLElement {
  const { topic, plot, language } = report;
  const isCounted = topic.counted.length > 0;
  const why = h("p", { class: "quiet why" }, say.chooseTerm);
  const chip = (place: Place, look = "") =>
    button(place.term, () => leadTo(place, tabId), `chip ${look}`);
  const explained = (made: HTMLElement, text: string) => {
    made.ariaDescription = text;
    for (const event of ["focus", "mouseenter"]) {
      made.addEventListener(event, () => why.replaceChildren(text));
    }
    return made;
  };
  const counts = ({ term, documents, together }: PageTerm) =>
    isCounted && documents > 0
      ? say.together(term, documents, together, topic.sampled)
      : say.uncounted(term);
  const weak = report.weak.flatMap((term) => {
    const { kind } =
      report.underlines.find(({ block, start }) => block === term.block && start === term.start) ??
      {};
    if (!kind) return [];
    const text = kind === "off_topic" ? counts(term) : say.underlines[kind].why;
    return explained(chip(term, `line ${kind}`), text);
  });
  const supporting = report.supporting.map((term) => explained(chip(term), counts(term)));
  const unchecked = report.unchecked.map((place) => chip(place));
  const leftOut = topic.unknown.filter((term) => term !== topic.terms[0]);
  const note = (text: string) => h("p", { class: "quiet" }, text);
  return h(
    "details",
    // It stays unfolded when a changed report is drawn.
    { class: "more", open: document.querySelector(".more[open]") !== null },
    h("summary", {}, say.details),
    h(
      "div",
      { class: "stack" },
      termList("weak", say.weak, language, weak),
      termList("supporting", say.supporting, language, supporting),
      weak.length + supporting.length > 0 && why,
      // The other pages of the article may well have them.
      !facts.paginated && plainTerms("missing", say.missing, language, report.missing),
      leftOut.length > 0 && note(say.leftOut(leftOut)),
      isCounted && note(say.basis(topic.counted, topic.documents)),
      plot && plot.curve.length > 0 && plotView(plot, say),
      termList("unchecked", say.unchecked, language, unchecked, note(say.uncheckedNote)),
    ),
  );
}
