// Keeps each tab's list of visits up to date with the browser's navigation events.

import { searchAt, searchBoxAt, tidyQuery } from "../search/engines.ts";
import {
  arrive,
  askedTrail,
  currentVisit,
  isUnderway,
  positionsOf,
  resultShownAgain,
  type Visit,
} from "../search/trail.ts";
import { isWeb, pageOf, samePath } from "../shared/address.ts";
import type { Move } from "../shared/messages.ts";
import { loadPageState } from "../shared/page-state.ts";
import { processCurrentPage } from "./current-page.ts";
import { copyStateOfOriginal, detectDuplicate } from "./duplicate-tabs.ts";
import { readEntryKey } from "./history-entry.ts";
import { classifyNavigation, type Transition } from "./navigation-type.ts";
import { showOutcome } from "./outcome.ts";
import { endCheck } from "./running-checks.ts";
import { readSearchBox } from "./search-box.ts";
import { currentSettings } from "./settings-cache.ts";
import {
  enqueue,
  loadTab,
  newTab,
  saveTab,
  type Tab,
  withCurrentVisit,
  withTab,
} from "./tab-state.ts";

interface Page {
  tabId: number;
  url: string;
  documentId?: string | undefined;
}

export function onRequested({ tabId, url }: Page): void {
  withTab(tabId, (tab) => saveTab({ ...tab, requested: url }));
}

export function onLeaving({ tabId, documentId, url }: Page, move: Move): void {
  withTab(tabId, (tab) => {
    if (currentVisit(tab)?.documentId !== documentId) return;
    saveTab({ ...tab, leaving: { move, url }, requested: url });
  });
}

/** No event says how a tab came to an error page, so the previous page's `leaving` message is used. */
export function onFailed({ tabId, url }: Page): void {
  withTab(tabId, async (tab) => {
    const { leaving, requested } = tab;
    const visit = currentVisit(tab);
    const said = leaving?.url === requested ? leaving.move : undefined;
    const move = visit?.trail && isUnderway(visit.trail) ? "redirect" : said;
    if (move && url !== visit?.url)
      saveTab({ ...tab, failed: { url, link: requested ?? url, move } });
    const frame = await chrome.webNavigation.getFrame({ tabId, frameId: 0 }).catch(() => null);
    if (visit && frame?.errorOccurred && frame.documentId !== visit.documentId) {
      // A result that fails to open is no reason to leave the others unchecked.
      if (!move) endCheck(tabId);
      await showOutcome(tabId, visit, { kind: "unread", why: "unreadable" });
    }
  });
}

export function onCommitted(event: Page & Transition): void {
  const { tabId, url } = event;
  // Firefox commits this in every new tab, before the page that the tab was opened for.
  if (url === "about:blank") return;
  enqueue(tabId, async () => {
    const tab = await loadTab(tabId);
    const move = classifyNavigation(event, tab, Date.now());
    if (detectDuplicate(tabId, move) && !tab) {
      await recordVisit(await copyStateOfOriginal(event), event, "reload");
    } else if (move === "reload" && tab?.failed && tab.failed.url === tab.requested) {
      await recordVisit({ ...tab, requested: tab.failed.link }, event, tab.failed.move);
    } else {
      await recordVisit(tab, event, move);
    }
  });
}

/** A page changed its address without loading. Pages being read report that through `onMoved`. */
export function onHistoryChanged(event: Page & Transition): void {
  enqueue(event.tabId, async () => {
    const tab = await loadTab(event.tabId);
    const visit = tab && currentVisit(tab);
    const search = searchAt(event.url, await currentSettings());
    const move = event.transitionQualifiers.includes("forward_back") ? "history" : "link";
    const searched = visit?.trail?.steps === 0 ? visit.trail.query : undefined;
    if (search && search.query !== searched) return recordVisit(tab, event, move);
    if (!tab || !visit) return;
    const state = await loadPageState(tab.id);
    const beingRead = visit.trail && !searched && state?.outcome.kind !== "unread";
    if (beingRead) return;
    const isBack = visit.trail?.steps === 2 && resultShownAgain(tab, event);
    if (samePath(visit.url, event.url) && !isBack) updateUrl(tab, visit, event.url);
    else await recordVisit(tab, event, move);
  });
}

export function onMoved(page: Page, move: Move): void {
  withTab(page.tabId, async (tab) => {
    const visit = currentVisit(tab);
    if (!visit || visit.documentId !== page.documentId) return;
    if (pageOf(visit.url) === pageOf(page.url)) return;
    // Still the same page: sites drop tracking parameters, or keep the scroll position in one.
    if (move === "redirect" && samePath(visit.url, page.url)) updateUrl(tab, visit, page.url);
    else await recordVisit(tab, page, move);
  });
}

/** A link opened a new tab. It inherits the source's visit, as if it had followed the link itself. */
export function onOpenedFrom({ sourceTabId, tabId, url }: Page & { sourceTabId: number }): void {
  const source = enqueue(sourceTabId, () => loadTab(sourceTabId));
  enqueue(tabId, async () => {
    const from = await source;
    const visit = from && currentVisit(from);
    if (!from || !visit?.trail || !(await equallyPrivate(sourceTabId, tabId))) return;
    const { underlined } = from;
    saveTab({
      ...newTab(tabId),
      visits: [visit],
      requested: url,
      leaving: { move: "link", url },
      underlined,
    });
  });
}

/** The reader picked a result in the popup. No event ties its new tab to the search page. */
export async function openResult(sourceTabId: number, url: string): Promise<void> {
  const { windowId, index } = await chrome.tabs.get(sourceTabId);
  const { id } = await chrome.tabs.create({
    url,
    windowId,
    index: index + 1,
    openerTabId: sourceTabId,
  });
  if (id !== undefined) onOpenedFrom({ sourceTabId, tabId: id, url });
}

async function equallyPrivate(...tabIds: number[]): Promise<boolean> {
  const [one, other] = await Promise.all(tabIds.map((id) => chrome.tabs.get(id).catch(() => null)));
  return one?.incognito === other?.incognito;
}

async function recordVisit(known: Tab | undefined, page: Page, move: Move): Promise<void> {
  const { tabId, url, documentId } = page;
  const settings = await currentSettings();
  const search = searchAt(url, settings);
  const searchBox = !search && isWeb(url) && searchBoxAt(url, settings);
  if (!known && !search && !searchBox) return;
  const before = known ?? newTab(tabId);
  const { requested } = before;
  const id = crypto.randomUUID();
  const isAmbiguous = move === "history" && !search && positionsOf(before, url).length > 1;
  const entry = isAmbiguous ? await readEntryKey(tabId, { documentId }) : undefined;
  const arrival = { id, url, documentId, entry, at: Date.now(), tabId, search, requested };
  // A link to an engine's own page ends the search: it is not a result.
  const how = searchBox && move === "link" ? "outside" : move;
  const journey = arrive(before, { ...arrival, move: how });
  const leavesSearch = currentVisit(before)?.trail?.steps === 0;
  const underlined = leavesSearch ? [] : before.underlined;
  const tab = { ...before, ...journey, requested: null, leaving: null, failed: null, underlined };
  await processCurrentPage(tab);
  const visit = currentVisit(tab);
  if (searchBox && visit) readSearchBox(tabId, visit, searchBox);
}

function updateUrl(tab: Tab, visit: Visit, url: string): void {
  saveTab(withCurrentVisit(tab, { ...visit, url }));
}

/** The reader typed a topic into the popup, or pressed one of its buttons. */
export function onAsked(tabId: number, query: string): Promise<void> {
  return enqueue(tabId, async () => {
    const frame = await chrome.webNavigation.getFrame({ tabId, frameId: 0 });
    if (!frame) return;
    const { url, documentId } = frame;
    const before = (await loadTab(tabId)) ?? newTab(tabId);
    const at = Date.now();
    const { trail: old = null, entry } = currentVisit(before) ?? {};
    const trail = askedTrail(tidyQuery(query), url, old);
    const visit = { id: crypto.randomUUID(), url, documentId, at, trail, entry };
    await processCurrentPage(withCurrentVisit({ ...before, underlined: [] }, visit));
  });
}
