// Leads the reader to a place on the page, and gets out of the way if it has to.

import { type Cover, tellPage } from "../shared/messages.ts";
import type { Place } from "../shared/protocol.ts";
import { closePopup } from "./closing.ts";

export async function leadTo({ block, start, end, term }: Place, tabId: number): Promise<void> {
  const place = { block, start, end, term };
  const answer = await tellPage(tabId, { type: "reveal", place, cover: await coverOf(tabId) });
  if (answer === "covered") closePopup();
}

/** Where a desktop keeps window positions to itself, this comes to the page's whole width. */
async function coverOf(tabId: number): Promise<Cover> {
  const [{ left = 0, width = 0 }, zoom] = await Promise.all([
    chrome.windows.getCurrent(),
    chrome.tabs.getZoom(tabId),
  ]);
  const ownLeft = (window as { mozInnerScreenX?: number }).mozInnerScreenX ?? screenX;
  return { width: Math.max(left + width - ownLeft, innerWidth) / zoom, height: innerHeight / zoom };
}
