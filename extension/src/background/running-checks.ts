// Which tabs are having their results checked, and the way to cancel that.

import type { Visit } from "../search/trail.ts";
import { isOff } from "../shared/settings.ts";
import { currentSettings } from "./settings-cache.ts";

const running = new Map<number, { visitId: string; controller: AbortController }>();

export function startCheck(tabId: number, visitId: string): AbortSignal {
  const controller = new AbortController();
  running.set(tabId, { visitId, controller });
  return controller.signal;
}

export const isChecking = (tabId: number) => running.has(tabId);

/** Cancels whatever is left of the tab's check. */
export function endCheck(tabId: number): void {
  running.get(tabId)?.controller.abort();
  running.delete(tabId);
}

/** Ends the tab's check unless it is still wanted, now that the tab is on this visit. */
export async function reviewCheck(tabId: number, visit: Visit | undefined): Promise<void> {
  const isSameVisit = visit && running.get(tabId)?.visitId === visit.id;
  if (!isSameVisit || isOff(await currentSettings(), visit.url)) endCheck(tabId);
}
