// Injects the content script. No page has it until a search or the reader leads there.

import styles from "../content/page.css" with { type: "text" };
import type { Visit } from "../search/trail.ts";
import type { ContentScope, Order } from "../shared/messages.ts";

export function injectionTarget(
  tabId: number,
  { documentId }: Pick<Visit, "documentId">,
): chrome.scripting.InjectionTarget {
  return documentId ? { tabId, documentIds: [documentId] } : { tabId };
}

/** Runs in the page, either before the content script or after it. */
function deliverOrder(order: Order): void {
  const scope = globalThis as ContentScope;
  if (scope.mayutsuba) scope.mayutsuba(order);
  else scope.firstOrder = order;
}

/**
 * Sends the order together with the script, which saves a round trip to a page that is loading.
 * Returns false where the browser keeps extensions out, as from its PDF viewer and add-on store.
 */
export function injectAndSend(tabId: number, visit: Visit, order: Order): Promise<boolean> {
  const where = { target: injectionTarget(tabId, visit), injectImmediately: true };
  return Promise.all([
    chrome.scripting.executeScript({ ...where, files: ["content.js"] }),
    chrome.scripting.executeScript({ ...where, func: deliverOrder, args: [order] }),
  ]).then(
    () => true,
    () => false,
  );
}

/** Adding CSS restyles the whole page, so it is done once, while the page is still small. */
export function addStyles(tabId: number, visit: Visit): void {
  const target = injectionTarget(tabId, visit);
  // Only Chromium's elements inherit the root's highlights, and that halves the restyling.
  const css = FIREFOX ? styles : styles.replaceAll("::highlight", ":root::highlight");
  chrome.scripting.insertCSS({ target, css }).catch(() => {});
}
