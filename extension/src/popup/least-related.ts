// On request, the page's words that have least to do with the topic, underlined and listed.

import { type Child, h } from "../shared/element.ts";
import { tellBackground } from "../shared/messages.ts";
import type { Checked } from "../shared/page-state.ts";
import { button } from "../ui/page.ts";
import type { Context } from "./context.ts";
import { leadTo } from "./leading.ts";
import { termList } from "./terms.ts";

/** The list comes with a later drawing, and in a long popup would open out of sight. */
let isListAwaited = false;

export function leastRelatedView({ report, leastRelated }: Checked, context: Context): Child {
  if (report.least_related.length === 0) return null;
  const { say, tabId } = context;
  const words = say.leastRelated;
  const toggle = button(
    leastRelated ? words.hide : words.show,
    () => {
      isListAwaited = !leastRelated;
      tellBackground({ type: "least_related", tabId, shown: !leastRelated });
    },
    "link",
  );
  // The popup is drawn again with the answer, and gives the focus back by id.
  toggle.id = "least-related";
  toggle.ariaExpanded = String(leastRelated);
  const chips = report.least_related.map((place) =>
    button(place.term, () => leadTo(place, tabId), "chip line off_topic"),
  );
  const note = h("p", { class: "quiet" }, words.note);
  const view = h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, toggle),
    leastRelated && termList("least-related", words.title, report.language, chips, note),
  );
  if (leastRelated && isListAwaited) {
    isListAwaited = false;
    queueMicrotask(() => view.scrollIntoView({ block: "nearest" }));
  }
  return view;
}
