// Each tab's state. It is kept in `storage.session`, so it survives a restart of the background
// and never reaches the disk. It is deleted when the tab closes.

import { currentVisit, type Journey, type Visit } from "../search/trail.ts";
import type { Move } from "../shared/messages.ts";
import { NO_SEARCHES, type SearchMemory } from "./search-memory.ts";

export interface Tab extends Journey, SearchMemory {
  id: number;
  /** The address that the tab is on its way to. */
  requested: string | null;
  /** The navigation that the content script last announced. */
  leaving: { move: Move; url: string } | null;
  /** How the tab came to an error page. Chromium calls the next attempt a reload. */
  failed: { url: string; link: string; move: Move } | null;
  /** The document that was last given the underlines' styles. */
  styled?: string | undefined;
  /** Digests of the texts that were underlined since a result was opened or the reader asked. */
  underlined: string[];
}

const key = (tabId: number) => `tab:${tabId}`;
/** A write-through cache, so that no page waits for storage. */
const saved = new Map<number, Tab>();
const queues = new Map<number, Promise<unknown>>();

/** Runs the jobs of one tab in the order of their events. A job must not await the page or host. */
export function enqueue<Result>(tabId: number, job: () => Promise<Result>): Promise<Result> {
  const result = (queues.get(tabId) ?? Promise.resolve()).then(job);
  const settled: Promise<unknown> = result
    .catch(() => {})
    .then(() => queues.get(tabId) === settled && queues.delete(tabId));
  queues.set(tabId, settled);
  return result;
}

/** Queues a job with the tab's state. It is skipped for a tab that no search has reached. */
export function withTab<Result>(tabId: number, job: (tab: Tab) => Result) {
  return enqueue(tabId, async () => {
    const tab = await loadTab(tabId);
    return tab && (await job(tab));
  });
}

export async function withOpenTabs(job: (tab: Tab) => unknown): Promise<void> {
  for (const { id } of await chrome.tabs.query({ discarded: false })) {
    if (id !== undefined) withTab(id, job);
  }
}

/** Like `withTab`, but skipped if the tab has navigated: a late answer is not for the next page. */
export function withVisit<Result>(
  tabId: number,
  visitId: string,
  job: (tab: Tab, visit: Visit) => Promise<Result>,
) {
  return withTab(tabId, async (tab) => {
    const visit = currentVisit(tab);
    return visit?.id === visitId ? job(tab, visit) : undefined;
  });
}

export function newTab(id: number): Tab {
  return {
    id,
    visits: [],
    position: 0,
    requested: null,
    leaving: null,
    failed: null,
    underlined: [],
    ...NO_SEARCHES,
  };
}

export async function loadTab(tabId: number): Promise<Tab | undefined> {
  const name = key(tabId);
  return saved.get(tabId) ?? (await chrome.storage.session.get<Record<string, Tab>>(name))[name];
}

export function saveTab(tab: Tab): void {
  saved.set(tab.id, tab);
  chrome.storage.session.set({ [key(tab.id)]: tab });
}

/** Deletes the keys of all closed tabs, so that a missed event leaves no query behind. */
export async function forgetClosedTabs(closing: number): Promise<void> {
  saved.delete(closing);
  const keys = await chrome.storage.session.getKeys();
  const open = new Set((await chrome.tabs.query({})).map((tab) => tab.id));
  open.delete(closing);
  const isStale = (name: string) => /:\d+$/.test(name) && !open.has(Number(name.split(":")[1]));
  await chrome.storage.session.remove(keys.filter(isStale));
}

export function withCurrentVisit(tab: Tab, visit: Visit): Tab {
  return { ...tab, visits: tab.visits.toSpliced(tab.position, 1, visit) };
}
