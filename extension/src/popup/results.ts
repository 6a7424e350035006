// The popup on a search page: the button that checks the results, and those that have an answer.

import { siteOf } from "../shared/address.ts";
import { type Child, h } from "../shared/element.ts";
import { tellBackground } from "../shared/messages.ts";
import type { Marker, SearchOutcome } from "../shared/results.ts";
import type { Context } from "./context.ts";
import { plainTerms } from "./terms.ts";

export function searchView({ check, markers, keyTerms }: SearchOutcome, context: Context): Child[] {
  const { say, tabId } = context;
  const button = h(
    "button",
    {
      type: "button",
      id: "check-results",
      class: "button primary",
      disabled: check === "private",
      "aria-disabled": String(check === "running"),
      "aria-describedby": "check-notice",
      click: () => tellBackground({ type: "list_results", tabId }),
    },
    say.results.button[check],
  );
  const notice = h("p", { id: "check-notice", class: "quiet" }, say.results.notice[check]);
  const hasMarkers = markers.length > 0;
  return [
    h(
      "div",
      { class: "notice" },
      !hasMarkers && h("h2", {}, say.searchPage.title),
      !hasMarkers && h("p", {}, say.searchPage.body),
      h("div", { class: "check" }, button, notice),
    ),
    hasMarkers &&
      h(
        "ol",
        { class: "results", "aria-label": say.results.list },
        ...markers.map((marker) => h("li", {}, resultRow(marker, context))),
      ),
    hasMarkers && h("p", { class: "quiet" }, say.caveat),
    plainTerms("key", say.keyTerms, keyTerms),
  ];
}

function resultRow(marker: Marker, { tabId, url: searchPage }: Context): HTMLElement {
  const { urls, title, score, band, reason, headline, explanation, sentence, note } = marker;
  const [link = ""] = urls;
  const site = siteOf(urls.at(-1) ?? link);
  // A link that hides its destination is on the engine's site.
  const isHidden = searchPage !== null && site === siteOf(searchPage);
  return h(
    "button",
    {
      type: "button",
      class: band ?? "unscored",
      title: [headline, explanation, sentence, note].filter(Boolean).join("\n"),
      click: () => tellBackground({ type: "open_result", tabId, url: link }),
    },
    h("span", { class: "figure" }, String(score ?? "–")),
    h("span", { class: "title", lang: "ja" }, title ?? site),
    h("span", { class: "quiet" }, h("b", {}, reason), !isHidden && title && ` · ${site}`),
  );
}
