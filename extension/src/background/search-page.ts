// What a search page and its popup show: the topic's key terms, and the results' markers.

import { localeFor } from "../locales/locale.ts";
import { destinationOf } from "../search/destination.ts";
import { currentVisit, searchOn, type Trail, type Visit } from "../search/trail.ts";
import { type Order, tellPage } from "../shared/messages.ts";
import type { Report } from "../shared/protocol.ts";
import { type CheckState, type SearchOutcome, verdictOf } from "../shared/results.ts";
import { isOff } from "../shared/settings.ts";
import { injectAndSend } from "./content-script.ts";
import { askHost } from "./host-queue.ts";
import { markersFor } from "./markers.ts";
import { showOutcome } from "./outcome.ts";
import { isChecking } from "./running-checks.ts";
import { currentSettings } from "./settings-cache.ts";
import { saveTab, type Tab, withTab, withVisit } from "./tab-state.ts";

const KEY_TERMS = 10;
const MAX_OPENED = 50;

/** Returns what to show until the page is set up. */
export function setUpSearchPage(tabId: number, visit: Visit, query: string): SearchOutcome {
  showKeyTerms(tabId, visit, query);
  return { kind: "search", keyTerms: [], check: "ready", markers: [] };
}

/** Asking for the key terms also starts the host, so that it is ready for the first result. */
async function showKeyTerms(tabId: number, visit: Visit, query: string): Promise<void> {
  const [answer] = await Promise.all([
    askHost({ type: "relate", query, nouns: [] }, tabId),
    injectAndSend(tabId, visit, { type: "search" }),
  ]);
  await withVisit(tabId, visit.id, async (tab) => {
    if (answer.type === "trouble") {
      tellPage(tabId, { type: "stop" }, visit.documentId);
      return showOutcome(tabId, visit, { kind: "trouble", trouble: answer.trouble });
    }
    const keyTerms = answer.terms.slice(0, KEY_TERMS).map(({ term }) => term);
    await refreshSearchPage({ ...tab, keyTerms }, visit);
  });
}

/** Saves the tab, and shows its state. Call it from the tab's queue. */
export async function refreshSearchPage(tab: Tab, visit: Visit): Promise<void> {
  saveTab(tab);
  const settings = await currentSettings();
  const search = searchOn(visit);
  if (!search || isOff(settings, visit.url)) return;
  const say = localeFor(settings);
  const { id, keyTerms } = tab;
  const checked = tab.checked?.query === search.query ? tab.checked.results : undefined;
  const opened = tab.opened.filter(({ query }) => query === search.query);
  const markers = markersFor(checked ?? [], opened, say);
  const check = await checkStateOf(id, checked?.length === 0);
  const card = {
    keyTerms,
    check,
    open: settings.keyTermsOpen,
    words: {
      language: say.language,
      name: say.name,
      button: say.results.button[check],
      notice: say.results.notice[check],
      keyTerms: say.keyTerms,
      keyTermsNote: say.keyTermsNote,
    },
  };
  const order: Order = settings.searchHints ? { type: "show", card, markers } : { type: "stop" };
  tellPage(id, order, visit.documentId);
  await showOutcome(id, visit, { kind: "search", keyTerms, check, markers });
}

async function checkStateOf(tabId: number, foundNothing: boolean): Promise<CheckState> {
  if (isChecking(tabId)) return "running";
  if (await isPrivateTab(tabId)) return "private";
  return foundNothing ? "empty" : "ready";
}

export async function isPrivateTab(tabId: number): Promise<boolean> {
  return (await chrome.tabs.get(tabId).catch(() => null))?.incognito ?? true;
}

export function onResultClicked(tabId: number, link: string, title: string) {
  return withTab(tabId, (tab) =>
    saveTab({ ...tab, chosen: [...tab.chosen, { link, title }].slice(-MAX_OPENED) }),
  );
}

/** Keeps a result's score with the tab that it was opened from. */
export async function saveOpenedResult(url: string, trail: Trail, report: Report) {
  const { searchTab, query, engine, steps, link } = trail;
  if (searchTab === null || steps !== 1) return;
  const urls = [link ?? url, url].map((address) => destinationOf(address, engine));
  const verdict = verdictOf(report);
  await withTab(searchTab, async (tab) => {
    const title = tab.chosen.findLast((choice) => choice.link === link)?.title;
    const earlier = tab.opened.filter(
      (old) => old.query === query && old.urls.some((known) => urls.includes(known)),
    );
    // A page that later loses its article keeps the marker that the article earned.
    if (verdict.score === null && earlier.length > 0) return;
    const others = tab.opened.filter((old) => !earlier.includes(old));
    const opened = [...others, { query, urls, title, verdict }].slice(-MAX_OPENED);
    const visit = currentVisit(tab);
    if (visit) await refreshSearchPage({ ...tab, opened }, visit);
  });
}
