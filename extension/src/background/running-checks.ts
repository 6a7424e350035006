// Which tabs are having their results checked, and the way to cancel that.

const running = new Map<number, { visitId: string; controller: AbortController }>();

export function startCheck(tabId: number, visitId: string): AbortSignal {
  const controller = new AbortController();
  running.set(tabId, { visitId, controller });
  return controller.signal;
}

export const isChecking = (tabId: number) => running.has(tabId);

/** Cancels whatever is left of the tab's check, unless the tab is still on that visit. */
export function endCheck(tabId: number, currentVisitId?: string): void {
  const check = running.get(tabId);
  if (!check || check.visitId === currentVisitId) return;
  check.controller.abort();
  running.delete(tabId);
}
