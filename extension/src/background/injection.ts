// Puts the content script into a page. No page has it until a search or the reader leads there.

import type { Visit } from "../search/trail.ts";
import type { ContentScope, Order } from "../shared/messages.ts";

export function targetOf(
  tabId: number,
  { documentId }: Pick<Visit, "documentId">,
): chrome.scripting.InjectionTarget {
  return documentId ? { tabId, documentIds: [documentId] } : { tabId };
}

/** Runs in the page, either before the content script or after it. */
function handOver(order: Order): void {
  const scope = globalThis as ContentScope;
  if (scope.mayutsuba) scope.mayutsuba(order);
  else scope.firstOrder = order;
}

/**
 * The order travels with the script, which saves a round trip through a page that is busy loading.
 * False where the browser keeps extensions out, as from its PDF viewer and add-on store.
 */
export function instruct(tabId: number, visit: Visit, order: Order): Promise<boolean> {
  const where = { target: targetOf(tabId, visit), injectImmediately: true };
  return Promise.all([
    chrome.scripting.executeScript({ ...where, files: ["content.js"] }),
    chrome.scripting.executeScript({ ...where, func: handOver, args: [order] }),
  ]).then(
    () => true,
    () => false,
  );
}

/** The browser then restyles all that the page holds so far, so this is done early, and once. */
export function addStyles(tabId: number, visit: Visit): void {
  const target = targetOf(tabId, visit);
  chrome.scripting.insertCSS({ target, files: ["content.css"] }).catch(() => {});
}
