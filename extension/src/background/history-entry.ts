// Tells apart two visits to one address, by the Navigation API's key of each history entry.

import type { Visit } from "../search/trail.ts";
import { injectionTarget } from "./content-script.ts";
import { saveTab, withTab } from "./tab-state.ts";

/** A busy page must not hold up the tab's queue for longer. */
const TIMEOUT_MS = 2000;

export async function readEntryKey(tabId: number, page: Pick<Visit, "documentId">) {
  const answer = chrome.scripting
    .executeScript({
      target: injectionTarget(tabId, page),
      func: () => navigation.currentEntry?.key,
      injectImmediately: true,
    })
    .then(([frame]) => frame?.result ?? undefined)
    .catch(() => undefined);
  return Promise.race([answer, new Promise<undefined>((end) => setTimeout(end, TIMEOUT_MS))]);
}

export async function saveEntryKey(tabId: number, visit: Visit): Promise<void> {
  const entry = await readEntryKey(tabId, visit);
  if (!entry) return;
  await withTab(tabId, (tab) => {
    const visits = tab.visits.map((one) => (one.id === visit.id ? { ...one, entry } : one));
    saveTab({ ...tab, visits });
  });
}
