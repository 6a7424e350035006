// Which tabs are having their results checked, and the way to cancel that.

import { searchOn, type Visit } from "../search/trail.ts";
import { pageOf } from "../shared/address.ts";
import type { ResultLink } from "../shared/results.ts";
import { isOff } from "../shared/settings.ts";
import { currentSettings } from "./settings-cache.ts";

interface Check {
  /** To the search page. */
  visit: Visit;
  /** The results that have no answer yet. */
  waiting: Set<ResultLink>;
  controller: AbortController;
}

const running = new Map<number, Check>();

export function startCheck(tabId: number, visit: Visit, links: ResultLink[]): Check {
  const check = { visit, waiting: new Set(links), controller: new AbortController() };
  running.set(tabId, check);
  return check;
}

export const waitingIn = (tabId: number) => [...(running.get(tabId)?.waiting ?? [])];

/** Cancels whatever is left of the tab's check. */
export function endCheck(tabId: number): void {
  running.get(tabId)?.controller.abort();
  running.delete(tabId);
}

/** A check goes on while its tab shows its search page, or what the reader opened from there. */
export async function reviewCheck(tabId: number, now: Visit | undefined): Promise<void> {
  const start = running.get(tabId)?.visit;
  if (!start) return;
  const isWanted =
    now !== undefined &&
    now.trail?.query === start.trail?.query &&
    (!searchOn(now) || now.id === start.id || pageOf(now.url) === pageOf(start.url));
  if (!isWanted || isOff(await currentSettings(), start.url)) endCheck(tabId);
}
