// Finds the query of a search that was sent by POST, in the box that the engine filled with it.

import { searchAt } from "../search/engines.ts";
import { searchTrail, type Visit } from "../search/trail.ts";
import { injectionTarget } from "./content-script.ts";
import { processCurrentPage } from "./current-page.ts";
import { currentSettings } from "./settings-cache.ts";
import { withCurrentVisit, withVisit } from "./tab-state.ts";

/** Runs in the page. The attribute is what the server wrote, never what the reader is typing. */
async function servedValue(name: string): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  return document.querySelector(`input[name="${name}"][value]`)?.getAttribute("value") ?? "";
}

export async function readSearchBox(tabId: number, visit: Visit, name: string): Promise<void> {
  const target = injectionTarget(tabId, visit);
  const [box] = await chrome.scripting
    .executeScript({ target, func: servedValue, args: [name], injectImmediately: true })
    .catch(() => []);
  const asIfByGet = new URL(visit.url);
  asIfByGet.searchParams.set(name, box?.result ?? "");
  const search = searchAt(asIfByGet.href, await currentSettings());
  if (!search) return;
  const trail = searchTrail(search, tabId);
  await withVisit(tabId, visit.id, (tab) =>
    processCurrentPage(withCurrentVisit(tab, { ...visit, trail })),
  );
}
