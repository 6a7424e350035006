// Decides whether a tab's current page is a search page, is to be read or is left alone, and acts.

import {
  currentVisit,
  isUnderway,
  screeningOf,
  type Trail,
  type Visit,
  whyUnread,
} from "../search/trail.ts";
import { type Screening, tellPage } from "../shared/messages.ts";
import type { Outcome } from "../shared/page-state.ts";
import { isOff, type Settings } from "../shared/settings.ts";
import { addStyles, injectAndSend } from "./content-script.ts";
import { saveEntryKey } from "./history-entry.ts";
import { clearOutcome, showOutcome } from "./outcome.ts";
import { reviewCheck } from "./running-checks.ts";
import { setUpSearchPage } from "./search-page.ts";
import { currentSettings } from "./settings-cache.ts";
import { saveTab, type Tab, withVisit } from "./tab-state.ts";

/** Saves the tab, and acts on its current visit. Call it from the tab's queue. */
export async function processCurrentPage(tab: Tab): Promise<void> {
  const visit = currentVisit(tab);
  const outcome = visit?.trail && startWork(tab, visit, visit.trail, await currentSettings());
  await reviewCheck(tab.id, visit);
  if (!outcome || outcome.kind === "unread") tellPage(tab.id, { type: "stop" });
  saveTab(outcome?.kind === "checking" ? { ...tab, styled: visit?.documentId } : tab);
  await (visit && outcome ? showOutcome(tab.id, visit, outcome) : clearOutcome(tab.id));
}

/** Starts the work, and returns the outcome to show until it is done. */
function startWork(tab: Tab, visit: Visit, trail: Trail, settings: Settings): Outcome {
  if (isUnderway(trail)) return { kind: "checking" };
  if (trail.steps === 0 && !isOff(settings, visit.url))
    return setUpSearchPage(tab.id, visit, trail.query);
  const why = whyUnread(visit.url, trail, settings);
  if (why) return { kind: "unread", why };
  if (tab.styled !== visit.documentId) addStyles(tab.id, visit);
  if (!visit.entry) saveEntryKey(tab.id, visit);
  startReading(tab.id, visit, screeningOf(trail));
  return { kind: "checking" };
}

async function startReading(tabId: number, visit: Visit, screening: Screening): Promise<void> {
  if (await injectAndSend(tabId, visit, { type: "read", visit: visit.id, screening })) return;
  await withVisit(tabId, visit.id, () =>
    showOutcome(tabId, visit, { kind: "unread", why: "unreadable" }),
  );
}
