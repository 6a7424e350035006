// What the reader can do after a score, whatever its band.

import { searchUrl, webSearchOf } from "../search/engines.ts";
import { amongPublicBodies } from "../search/public-bodies.ts";
import { h } from "../shared/element.ts";
import type { Band, Report } from "../shared/protocol.ts";
import { button } from "../ui/page.ts";
import type { Context } from "./context.ts";

export function nextStepView(band: Band, { findings, caution }: Report, context: Context) {
  const { next } = context.say;
  const kind = findings[0]?.kind;
  // A caution, shown with the score, already says where to ask.
  const advice = kind === "shop" || kind === "off_topic" ? next[kind] : !caution && next[band];
  return h("section", { class: "next" }, advice && h("p", {}, advice), publicSearch(context));
}

/** Where no search led to the page, the browser's default engine is the reader's. */
function publicSearch({ say, query, engine }: Context): HTMLElement {
  const [label, text] = [say.next.publicSearch, amongPublicBodies(query)];
  if (!engine) return button(label, () => chrome.search.query({ text, disposition: "NEW_TAB" }));
  const href = searchUrl(webSearchOf(engine), text);
  return h("a", { class: "button", href, target: "_blank" }, label);
}
