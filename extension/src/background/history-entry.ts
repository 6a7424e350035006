// Tells apart two visits to one address, by the browser's key for each place in a tab's history.

import type { Visit } from "../search/trail.ts";
import { targetOf } from "./injection.ts";
import { saveTab, withTab } from "./tabs.ts";

/** A tab's turn waits no longer for a page that is busy. */
const PATIENCE_MS = 2000;

export async function entryOf(tabId: number, page: Pick<Visit, "documentId">) {
  const answer = chrome.scripting
    .executeScript({
      target: targetOf(tabId, page),
      func: () => navigation.currentEntry?.key,
      injectImmediately: true,
    })
    .then(([frame]) => frame?.result ?? undefined)
    .catch(() => undefined);
  return Promise.race([answer, new Promise<undefined>((end) => setTimeout(end, PATIENCE_MS))]);
}

export async function noteEntry(tabId: number, visit: Visit): Promise<void> {
  const entry = await entryOf(tabId, visit);
  if (!entry) return;
  await withTab(tabId, (tab) => {
    const visits = tab.visits.map((one) => (one.id === visit.id ? { ...one, entry } : one));
    saveTab({ ...tab, visits });
  });
}
