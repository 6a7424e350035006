// What a search page and its popup show: the topic's key terms, and the results' markers.

import { localeFor } from "../locales/locale.ts";
import { destinationOf } from "../search/destination.ts";
import { currentVisit, searchOn, type Trail, type Visit } from "../search/trail.ts";
import { tellPage } from "../shared/messages.ts";
import type { Report } from "../shared/protocol.ts";
import {
  type CheckState,
  keysOf,
  type Listing,
  markerFinder,
  type ResultLink,
  type SearchOutcome,
  verdictOf,
} from "../shared/results.ts";
import { isOff } from "../shared/settings.ts";
import { injectAndSend } from "./content-script.ts";
import { askHost } from "./host-queue.ts";
import { markersFor } from "./markers.ts";
import { obstacleIn } from "./obstacles.ts";
import { showOutcome } from "./outcome.ts";
import { waitingIn } from "./running-checks.ts";
import { withResult } from "./search-memory.ts";
import { currentSettings } from "./settings-cache.ts";
import { saveTab, type Tab, withTab, withVisit } from "./tab-state.ts";

const KEY_TERMS = 10;
const MAX_CHOSEN = 50;

/** Returns what to show until the page is set up. */
export function setUpSearchPage(tabId: number, visit: Visit, query: string): SearchOutcome {
  showKeyTerms(tabId, visit, query);
  return { kind: "search", keyTerms: [], check: "ready", results: [] };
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
    await refreshSearchPage({ ...tab, keyTerms });
  });
}

/** Saves the tab, and shows its state if it is on a search page. Call it from the tab's queue. */
export async function refreshSearchPage(tab: Tab): Promise<void> {
  saveTab(tab);
  const settings = await currentSettings();
  const visit = currentVisit(tab);
  const search = visit && searchOn(visit);
  if (!search || isOff(settings, visit.url)) return;
  const say = localeFor(settings);
  const { id, keyTerms } = tab;
  const known = tab.known.filter(({ query }) => query === search.query);
  const markers = markersFor(known, waitingIn(id), say);
  const listing = tab.listing?.visit === visit.id ? tab.listing : undefined;
  const markerOf = markerFinder(markers);
  const results = (listing?.marked ?? []).flatMap((link) => {
    const marker = markerOf(link);
    return marker ? { link, marker } : [];
  });
  const check = await checkStateOf(id, listing, results);
  const card = {
    keyTerms,
    check,
    open: settings.keyTermsOpen,
    words: {
      language: say.language,
      name: say.name,
      ...say.results.states[check],
      stop: say.results.stop,
      keyTerms: say.keyTerms,
      keyTermsNote: say.keyTermsNote,
    },
  };
  const shown = settings.searchHints ? card : undefined;
  tellPage(id, { type: "show", card: shown, markers }, visit.documentId);
  await showOutcome(id, visit, { kind: "search", keyTerms, check, results });
}

async function checkStateOf(
  tabId: number,
  listing: Listing | undefined,
  results: SearchOutcome["results"],
): Promise<CheckState> {
  if (waitingIn(tabId).length > 0) return "running";
  const obstacle = await obstacleIn(tabId);
  if (obstacle || !listing) return obstacle ?? "ready";
  if (listing.unmarked === 0) return listing.marked.length === 0 ? "empty" : "ready";
  return results.some(({ marker }) => marker.state !== "opened") ? "more" : "ready";
}

/** Only the page knows which results it shows: its address may not say, and it may add more. */
export function onListed(tabId: number, documentId: string | undefined, shown: Listing) {
  return withTab(tabId, async (tab) => {
    const visit = currentVisit(tab);
    if (!visit || visit.documentId !== documentId) return;
    const listing = { ...shown, visit: visit.id };
    if (JSON.stringify(listing) !== JSON.stringify(tab.listing))
      await refreshSearchPage({ ...tab, listing });
  });
}

export function onResultClicked(tabId: number, link: ResultLink) {
  return withTab(tabId, (tab) =>
    saveTab({ ...tab, chosen: [link, ...tab.chosen].slice(0, MAX_CHOSEN) }),
  );
}

/** Keeps a result's score with the tab that it was opened from. */
export async function saveOpenedResult(url: string, trail: Trail, report: Report) {
  const { searchTab, query, engine, steps, link } = trail;
  const verdict = verdictOf(report, url);
  // A page that has no score, or has lost its article, leaves its marker as it was.
  if (searchTab === null || steps !== 1 || verdict.score === null) return;
  const urls = [link ?? url, url].map((address) => destinationOf(address, engine));
  await withTab(searchTab, (tab) => {
    const chosen = tab.chosen.find((choice) => urls.includes(choice.url));
    const keys = [...urls, ...(chosen ? keysOf(chosen) : [])];
    const known = withResult(tab.known, { query, keys, verdict, isOpened: true });
    return refreshSearchPage({ ...tab, known });
  });
}
