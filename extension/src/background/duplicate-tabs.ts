// Copies a tab's state to its duplicate, or to the tab that replaces it after it was discarded.

import { currentVisit } from "../search/trail.ts";
import type { Move } from "../shared/messages.ts";
import { endCheck } from "./running-checks.ts";
import { enqueue, forgetClosedTabs, loadTab, saveTab, type Tab } from "./tab-state.ts";

/** For each new tab, how many more `onCommitted` events may show that it is a duplicate. */
const newTabs = new Map<number, number>();

/** Firefox commits a duplicate's page twice, and only the second time as a step in its history. */
export function onCreated({ id }: chrome.tabs.Tab): void {
  if (id !== undefined) newTabs.set(id, FIREFOX ? 2 : 1);
}

/** Call once for each commit. Only a duplicate has a history to go to as soon as it is created. */
export function detectDuplicate(tabId: number, move: Move): boolean {
  const left = newTabs.get(tabId) ?? 0;
  if (left > 1) newTabs.set(tabId, left - 1);
  else newTabs.delete(tabId);
  return left > 0 && (move === "history" || (move === "reload" && !FIREFOX));
}

/** No event names a duplicate's original. It has the same address, and is its opener or neighbour. */
export async function copyStateOfOriginal(tabId: number, url: string): Promise<Tab | undefined> {
  const copy = await chrome.tabs.get(tabId).catch(() => null);
  if (!copy) return undefined;
  const distance = ({ id, index }: chrome.tabs.Tab) =>
    id === copy.openerTabId ? 0 : Math.abs(index - copy.index + 0.5);
  const [original] = (await chrome.tabs.query({ windowId: copy.windowId }))
    .filter((tab) => tab.id !== tabId && tab.url === url)
    .sort((one, other) => distance(one) - distance(other));
  const tab = original?.id === undefined ? undefined : await loadTab(original.id);
  return tab && currentVisit(tab)?.url === url ? { ...tab, id: tabId } : undefined;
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
