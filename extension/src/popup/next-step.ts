// What the reader can do after a score, whatever its band.

import { CUES, languageOf } from "../language/index.ts";
import { searchUrl, webSearchOf } from "../search/engines.ts";
import { amongPublicBodies } from "../search/public-bodies.ts";
import { h } from "../shared/element.ts";
import type { Band, Report } from "../shared/protocol.ts";
import { button } from "../ui/page.ts";
import type { Context } from "./context.ts";

/** As many as fit on the button. */
const NAMED_DOMAINS = 2;

export function nextStepView(band: Band, report: Report, context: Context) {
  const { findings, caution } = report;
  const { next } = context.say;
  const kind = findings[0]?.kind;
  // A caution, shown with the score, already says where to ask.
  const advice = kind === "shop" || kind === "off_topic" ? next[kind] : !caution && next[band];
  return h(
    "section",
    { class: "next" },
    advice && h("p", {}, advice),
    publicSearch(report, context),
  );
}

/** Where no search led to the page, the browser's default engine is the reader's. */
function publicSearch({ language }: Report, { say, query, engine }: Context): HTMLElement {
  const { publicDomains } = CUES[languageOf(query, language)];
  const named = publicDomains.slice(0, NAMED_DOMAINS);
  const label = say.next.publicSearch(
    named.length < publicDomains.length ? [...named, "…"] : named,
  );
  const text = amongPublicBodies(query, publicDomains);
  if (!engine) return button(label, () => chrome.search.query({ text, disposition: "NEW_TAB" }));
  const href = searchUrl(webSearchOf(engine), text);
  return h("a", { class: "button", href, target: "_blank" }, label);
}
