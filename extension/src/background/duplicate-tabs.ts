// Copies a tab's state to its duplicate, or to the tab that replaces it after it was discarded.

import { currentVisit } from "../search/trail.ts";
import type { Move } from "../shared/messages.ts";
import { readEntryKey } from "./history-entry.ts";
import { endCheck } from "./running-checks.ts";
import { enqueue, forgetClosedTabs, loadTab, saveTab, type Tab } from "./tab-state.ts";

/** For each new tab, how many more `onCommitted` events may show that it is a duplicate. */
const newTabs = new Map<number, number>();

/** Firefox commits a duplicate's page twice, and only the second time as a step in its history. */
export function onCreated({ id }: chrome.tabs.Tab): void {
  if (id !== undefined) newTabs.set(id, FIREFOX ? 2 : 1);
}

/** Call once for each commit. Only a duplicate or a reopened tab has a history from the start. */
export function detectDuplicate(tabId: number, move: Move): boolean {
  const left = newTabs.get(tabId) ?? 0;
  if (left > 1) newTabs.set(tabId, left - 1);
  else newTabs.delete(tabId);
  return left > 0 && (move === "history" || (move === "reload" && !FIREFOX));
}

/** No event names a duplicate's original. It is the tab that shows the same history entry. */
export async function copyStateOfOriginal(copy: {
  tabId: number;
  url: string;
  documentId?: string | undefined;
}): Promise<Tab | undefined> {
  const { tabId, url, documentId } = copy;
  const ids = (await chrome.tabs.query({})).flatMap((tab) => (tab.url === url && tab.id) || []);
  const others = await Promise.all(ids.filter((id) => id !== tabId).map(loadTab));
  let entry: string | undefined;
  for (const tab of others) {
    const visit = tab && currentVisit(tab);
    if (!visit) continue;
    entry ??= await readEntryKey(tabId, { documentId });
    // A jump within the page makes a new entry, and a discarded tab can tell none.
    if (entry && entry === ((await readEntryKey(tab.id, visit)) ?? visit.entry)) {
      return { ...tab, id: tabId };
    }
  }
  return undefined;
}

export function onReplaced(tabId: number, oldId: number): void {
  endCheck(oldId);
  const old = enqueue(oldId, () => loadTab(oldId));
  enqueue(tabId, async () => {
    const tab = await old;
    if (tab) saveTab({ ...tab, id: tabId });
    await forgetClosedTabs(oldId);
  });
}
