// What a search page is given: the topic's key terms, and the scores of results already opened.

import { localeFor } from "../locales/locale.ts";
import { destinationOf } from "../search/destination.ts";
import { currentVisit, isUnderway, type Trail, type Visit } from "../search/trail.ts";
import type { Hints } from "../shared/messages.ts";
import type { Report } from "../shared/protocol.ts";
import { injectAndSend } from "./content-script.ts";
import { askHost } from "./host-queue.ts";
import { showOutcome } from "./outcome.ts";
import { currentSettings } from "./settings-cache.ts";
import { saveTab, withTab, withVisit } from "./tab-state.ts";

const KEY_TERMS = 10;
const MAX_OPENED = 50;

/** Asking for the key terms also starts the host, so that it is ready for the first result. */
export async function updateSearchPage(tabId: number, visit: Visit, query: string): Promise<void> {
  injectAndSend(tabId, visit, { type: "search" });
  const answer = await askHost({ type: "relate", query, nouns: [] }, tabId);
  const terms = answer.type === "relations" ? answer.terms : [];
  const keyTerms = terms.slice(0, KEY_TERMS).map(({ term }) => term);
  const settings = await currentSettings();
  const say = localeFor(settings);
  await withVisit(tabId, visit.id, async (tab) => {
    const markers = tab.opened
      .filter((result) => result.query === query)
      .map(({ urls, title, score, band, chief }) => ({
        urls,
        title,
        score,
        band,
        reason: chief ? say.findings[chief].name : say.noFinding,
        label: say.marker(say.verdict(score, band, chief)),
      }));
    const words = { title: say.keyTerms, note: say.keyTermsNote, language: say.language };
    const hints: Hints = { keyTerms, markers, words };
    injectAndSend(tabId, visit, settings.searchHints ? { type: "hint", hints } : { type: "stop" });
    const troubled = answer.type === "trouble" && { kind: answer.type, trouble: answer.trouble };
    await showOutcome(tabId, visit, troubled || { kind: "search", keyTerms });
  });
}

export function onResultClicked(tabId: number, link: string, title: string) {
  return withTab(tabId, (tab) =>
    saveTab({ ...tab, chosen: [...tab.chosen, { link, title }].slice(-MAX_OPENED) }),
  );
}

/** Keeps a result's score with the tab that it was opened from. */
export async function saveOpenedResult(
  url: string,
  trail: Trail,
  { score, band, findings }: Report,
) {
  const { searchTab, query, steps, link } = trail;
  if (searchTab === null || steps !== 1 || score === null || !band) return;
  const urls = [link ?? url, url].map(destinationOf);
  const chief = findings[0]?.kind;
  await withTab(searchTab, (tab) => {
    const title = tab.chosen.findLast((choice) => choice.link === link)?.title;
    const others = tab.opened.filter(
      (old) => old.query !== query || !old.urls.some((known) => urls.includes(known)),
    );
    saveTab({
      ...tab,
      opened: [...others, { query, urls, title, score, band, chief }].slice(-MAX_OPENED),
    });
    const visit = currentVisit(tab);
    if (visit?.trail?.steps === 0 && !isUnderway(visit.trail))
      updateSearchPage(tab.id, visit, visit.trail.query);
  });
}
