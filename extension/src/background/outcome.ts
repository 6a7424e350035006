// Shows a tab's outcome on the badge, and stores it for the popup.

import { localeFor } from "../locales/locale.ts";
import type { Visit } from "../search/trail.ts";
import { loadPageState, type Outcome, type PageState, pageStateKey } from "../shared/page-state.ts";
import { showBadge } from "./badge.ts";
import { currentSettings } from "./settings-cache.ts";
import { enqueue } from "./tab-state.ts";

/** `storage.session` holds 10 MB. A tab that has lost its report is read again for its popup. */
const MAX_REPORTS = 50;
/** No tab has this id, so updates to the list of reports get a queue of their own. */
const REPORT_LIST_QUEUE = -1;

export async function showOutcome(tabId: number, { documentId, trail }: Visit, outcome: Outcome) {
  const state: PageState = {
    documentId,
    query: trail?.query ?? "",
    engine: trail?.engine ?? null,
    outcome,
  };
  // Firefox announces every write, and an open popup would be drawn again at each turn of a ticker.
  const isNew = !FIREFOX || JSON.stringify(await loadPageState(tabId)) !== JSON.stringify(state);
  await Promise.all([
    isNew && chrome.storage.session.set({ [pageStateKey(tabId)]: state }),
    showBadge(tabId, outcome, localeFor(await currentSettings())),
  ]);
  if (outcome.kind === "checked") enqueue(REPORT_LIST_QUEUE, () => dropOldReports(tabId));
}

export async function clearOutcome(tabId: number): Promise<void> {
  await Promise.all([
    chrome.storage.session.remove(pageStateKey(tabId)),
    showBadge(tabId, undefined, localeFor(await currentSettings())),
  ]);
}

async function dropOldReports(newest: number): Promise<void> {
  const { reports = [] } = await chrome.storage.session.get<{ reports?: number[] }>("reports");
  const tabIds = [newest, ...reports.filter((tabId) => tabId !== newest)];
  await chrome.storage.session.remove(tabIds.splice(MAX_REPORTS).map(pageStateKey));
  await chrome.storage.session.set({ reports: tabIds });
}
