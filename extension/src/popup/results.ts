// The popup on a search page: the button that checks the results, and this page's list of them.
// Its buttons last while answers arrive, so that they keep the focus.

import { languageOf } from "../language/index.ts";
import { hidesDestination } from "../search/destination.ts";
import { siteOf } from "../shared/address.ts";
import { type Child, fill, h } from "../shared/element.ts";
import { tellBackground } from "../shared/messages.ts";
import { isBarred, type SearchOutcome } from "../shared/results.ts";
import { allSites } from "../shared/site-access.ts";
import { readable } from "../shared/unicode-hosts.ts";
import type { Context } from "./context.ts";
import { redraw } from "./redraw.ts";
import { plainTerms } from "./terms.ts";

type Result = SearchOutcome["results"][number];

const start = h("button", {
  type: "button",
  id: "check-results",
  class: "button primary",
  "aria-describedby": "check-notice",
});
const stop = h("button", { type: "button", id: "stop-check", class: "button" });
const allow = h("button", { type: "button", id: "allow-sites", class: "button" });
const notice = h("p", { id: "check-notice", class: "quiet" });
const controls = h("div", { class: "check" });
const panel = h("div", { class: "notice" });
const list = h("ol", { class: "results" });
/** By address, and by which of the page's links to that address it is. */
const rows = new Map<string, { item: HTMLElement; button: HTMLElement; drawn?: string }>();

export function searchView({ check, results, keyTerms }: SearchOutcome, context: Context): Child[] {
  const { say, tabId, recheck } = context;
  const words = say.results;
  start.textContent = words.states[check].button;
  start.disabled = isBarred(check);
  start.ariaDisabled = String(check === "running");
  start.onclick = () => tellBackground({ type: "list_results", tabId });
  stop.textContent = words.stop;
  stop.onclick = () => tellBackground({ type: "stop_check", tabId });
  if (check !== "running" && document.activeElement === stop) start.focus();
  allow.textContent = words.allow;
  allow.onclick = () => chrome.permissions.request(allSites()).then(recheck);
  notice.textContent = words.states[check].notice;
  redraw(controls, [start, check === "running" ? stop : notice]);
  const hasResults = results.length > 0;
  redraw(panel, [
    !hasResults && h("h2", {}, say.searchPage.title),
    !hasResults && h("p", {}, say.searchPage.body),
    controls,
    check === "no_access" && allow,
  ]);
  list.ariaLabel = words.list;
  redraw(
    list,
    results.map((result, index) => {
      const earlier = results.slice(0, index).filter(({ link }) => link.url === result.link.url);
      return rowOf(`${earlier.length} ${result.link.url}`, result, context);
    }),
  );
  const caution = results.find(({ marker }) => marker.caution)?.marker.caution;
  return [
    panel,
    hasResults && list,
    hasResults && h("p", { class: "quiet" }, caution ?? say.caveat),
    plainTerms("key", say.keyTerms, languageOf(keyTerms.join()), keyTerms),
  ];
}

function rowOf(key: string, { link, marker }: Result, { tabId, engine }: Context): HTMLElement {
  let row = rows.get(key);
  if (!row) {
    const click = () => tellBackground({ type: "open_result", tabId, url: link.url });
    const button = h("button", { type: "button", click });
    row = { item: h("li", {}, button), button };
    rows.set(key, row);
  }
  const { state, score, reason, headline, explanation, sentence, example, caution, note } = marker;
  const json = JSON.stringify([link, marker]);
  if (row.drawn === json) return row.item;
  row.drawn = json;
  const site = score?.site ?? (!hidesDestination(link.url, engine) && siteOf(link.url));
  const details = [headline, explanation, sentence, example, caution, note];
  row.button.className = score?.tone ?? "unscored";
  row.button.title = details.filter(Boolean).join("\n");
  fill(
    row.button,
    h("span", { class: "figure" }, String(score?.figure ?? (state === "waiting" ? "…" : "–"))),
    h("span", { class: "title", lang: languageOf(link.title) }, link.title),
    h("span", { class: "quiet" }, h("b", {}, reason), site && ` · ${readable(site)}`),
  );
  return row.item;
}
