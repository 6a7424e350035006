// Turns the browser's navigation events into each tab's journey.

import { searchAt, searchBoxAt, tidyQuery } from "../search/engines.ts";
import {
  arrive,
  askedTrail,
  currentVisit,
  isUnderway,
  positionsOf,
  type Visit,
} from "../search/trail.ts";
import { isWeb, pageOf, samePath } from "../shared/address.ts";
import type { Move } from "../shared/messages.ts";
import { loadPageState } from "../shared/page-state.ts";
import { copyOfOriginal, revealsCopy } from "./copies.ts";
import { entryOf } from "./history-entry.ts";
import { publish } from "./publishing.ts";
import { readSearchBox } from "./search-box.ts";
import { currentSettings } from "./settings.ts";
import { inTurn, loadTab, newTab, saveTab, type Tab, withCurrent, withTab } from "./tabs.ts";
import { moveOf, type Transition } from "./transition.ts";
import { attend } from "./visiting.ts";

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

/** No event says how a tab came to an error page, so the word of the page before it is taken. */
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
      await publish(tabId, visit, { kind: "unread", why: "unreadable" });
    }
  });
}

export function onCommitted(event: Page & Transition): void {
  const { tabId, url } = event;
  // Firefox commits this in every new tab, before the page that the tab was opened for.
  if (url === "about:blank") return;
  inTurn(tabId, async () => {
    const tab = await loadTab(tabId);
    const move = moveOf(event, tab, Date.now());
    if (revealsCopy(tabId, move) && !tab) {
      await enter(await copyOfOriginal(tabId, url), event, "reload");
    } else if (move === "reload" && tab?.failed && tab.failed.url === tab.requested) {
      await enter({ ...tab, requested: tab.failed.link }, event, tab.failed.move);
    } else {
      await enter(tab, event, move);
    }
  });
}

/** A page changed its address without loading. One that is being read says so itself: `onMoved`. */
export function onHistoryChanged(event: Page & Transition): void {
  inTurn(event.tabId, async () => {
    const tab = await loadTab(event.tabId);
    const visit = tab && currentVisit(tab);
    const search = searchAt(event.url, await currentSettings());
    const move = event.transitionQualifiers.includes("forward_back") ? "history" : "link";
    const searched = visit?.trail?.steps === 0 ? visit.trail.query : undefined;
    if (search && search.query !== searched) return enter(tab, event, move);
    if (!tab || !visit) return;
    const state = await loadPageState(tab.id);
    const beingRead = visit.trail && !searched && state?.outcome.kind !== "unread";
    if (beingRead) return;
    if (samePath(visit.url, event.url)) readdress(tab, visit, event.url);
    else await enter(tab, event, move);
  });
}

export function onMoved(page: Page, move: Move): void {
  withTab(page.tabId, async (tab) => {
    const visit = currentVisit(tab);
    if (!visit || visit.documentId !== page.documentId) return;
    if (pageOf(visit.url) === pageOf(page.url)) return;
    // Sites tidy their parameters, and note in them how far the page is scrolled.
    if (move === "redirect" && samePath(visit.url, page.url)) readdress(tab, visit, page.url);
    else await enter(tab, page, move);
  });
}

/** The new tab starts out on its source's page, and then follows a link like any other. */
export function onOpenedFrom({ sourceTabId, tabId, url }: Page & { sourceTabId: number }): void {
  const source = inTurn(sourceTabId, () => loadTab(sourceTabId));
  inTurn(tabId, async () => {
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

async function equallyPrivate(...tabIds: number[]): Promise<boolean> {
  const [one, other] = await Promise.all(tabIds.map((id) => chrome.tabs.get(id).catch(() => null)));
  return one?.incognito === other?.incognito;
}

async function enter(known: Tab | undefined, page: Page, move: Move): Promise<void> {
  const { tabId, url, documentId } = page;
  const settings = await currentSettings();
  const search = searchAt(url, settings);
  const searchBox = !search && isWeb(url) && searchBoxAt(url, settings);
  if (!known && !search && !searchBox) return;
  const before = known ?? newTab(tabId);
  const { requested } = before;
  const id = crypto.randomUUID();
  const isAmbiguous = move === "history" && !search && positionsOf(before, url).length > 1;
  const entry = isAmbiguous ? await entryOf(tabId, { documentId }) : undefined;
  const arrival = { id, url, documentId, entry, at: Date.now(), tabId, search, requested };
  // An engine's own page is no result of the search before it.
  const how = searchBox && move === "link" ? "outside" : move;
  const journey = arrive(before, { ...arrival, move: how });
  const leavesSearch = currentVisit(before)?.trail?.steps === 0;
  const underlined = leavesSearch ? [] : before.underlined;
  const tab = { ...before, ...journey, requested: null, leaving: null, failed: null, underlined };
  await attend(tab);
  const visit = currentVisit(tab);
  if (searchBox && visit) readSearchBox(tabId, visit, searchBox);
}

function readdress(tab: Tab, visit: Visit, url: string): void {
  saveTab(withCurrent(tab, { ...visit, url }));
}

/** The reader typed a topic into the popup, or pressed one of its buttons. */
export function onAsked(tabId: number, query: string): Promise<void> {
  return inTurn(tabId, async () => {
    const frame = await chrome.webNavigation.getFrame({ tabId, frameId: 0 });
    if (!frame) return;
    const { url, documentId } = frame;
    const before = (await loadTab(tabId)) ?? newTab(tabId);
    const at = Date.now();
    const { trail: old = null, entry } = currentVisit(before) ?? {};
    const trail = askedTrail(tidyQuery(query), url, old, at);
    const visit = { id: crypto.randomUUID(), url, documentId, at, trail, entry };
    await attend(withCurrent({ ...before, underlined: [] }, visit));
  });
}
