// Decides what to do with the page that a tab is on, and sets that going.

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
import { hintSearchPage } from "./hinting.ts";
import { noteEntry } from "./history-entry.ts";
import { addStyles, instruct } from "./injection.ts";
import { publish, withdraw } from "./publishing.ts";
import { currentSettings } from "./settings.ts";
import { saveTab, type Tab, withVisit } from "./tabs.ts";

/** Saves the tab, and acts on its current visit. Call it in the tab's turn. */
export async function attend(tab: Tab): Promise<void> {
  const visit = currentVisit(tab);
  const outcome = visit?.trail && begin(tab, visit, visit.trail, await currentSettings());
  if (!outcome || outcome.kind === "unread") tellPage(tab.id, { type: "stop" });
  saveTab(outcome?.kind === "checking" ? { ...tab, styled: visit?.documentId } : tab);
  await (visit && outcome ? publish(tab.id, visit, outcome) : withdraw(tab.id));
}

/** Returns what to show meanwhile. */
function begin(tab: Tab, visit: Visit, trail: Trail, settings: Settings): Outcome {
  if (isUnderway(trail)) return { kind: "checking" };
  if (trail.steps === 0 && !isOff(settings, visit.url)) {
    hintSearchPage(tab.id, visit, trail.query);
    return { kind: "search", keyTerms: [] };
  }
  const why = whyUnread(visit.url, trail, settings, visit.at);
  if (why) return { kind: "unread", why };
  if (tab.styled !== visit.documentId) addStyles(tab.id, visit);
  if (!visit.entry) noteEntry(tab.id, visit);
  startReading(tab.id, visit, screeningOf(trail));
  return { kind: "checking" };
}

async function startReading(tabId: number, visit: Visit, screening: Screening): Promise<void> {
  if (await instruct(tabId, visit, { type: "read", visit: visit.id, screening })) return;
  await withVisit(tabId, visit.id, () =>
    publish(tabId, visit, { kind: "unread", why: "unreadable" }),
  );
}
