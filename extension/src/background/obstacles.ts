// Why a tab's results must not be requested at all.

import type { Obstacle } from "../shared/results.ts";
import { allSites } from "../shared/site-access.ts";

export async function obstacleIn(tabId: number): Promise<Obstacle | undefined> {
  const tab: { incognito: boolean; cookieStoreId?: string } | null = await chrome.tabs
    .get(tabId)
    .catch(() => null);
  // The background's requests would leave a private session, or a container and its proxy.
  if (!tab || tab.incognito) return "private";
  if (FIREFOX && tab.cookieStoreId !== "firefox-default") return "container";
  return (await chrome.permissions.contains(allSites())) ? undefined : "no_access";
}
