// What is remembered of each tab. It lives in `storage.session`, so it outlasts the background,
// never reaches the disk, and ends with the tab.

import { currentVisit, type Journey, type Visit } from "../search/trail.ts";
import type { Marker, Move } from "../shared/messages.ts";
import type { FindingKind } from "../shared/protocol.ts";

export interface Tab extends Journey {
  id: number;
  /** The address that the tab is on its way to. */
  requested: string | null;
  /** How the page said that it is being left, and for where. */
  leaving: { move: Move; url: string } | null;
  /** How the tab came to an error page. Chromium calls the next attempt a reload. */
  failed: { url: string; link: string; move: Move } | null;
  /** The document that was last given the underlines' styles. */
  styled?: string | undefined;
  /** Digests of the texts that were underlined since a result was opened or the reader asked. */
  underlined: string[];
  /** Results opened from this tab's searches. */
  opened: (Omit<Marker, "reason" | "label"> & { query: string; chief: FindingKind | undefined })[];
  /** The engine's own links that were clicked on them, with their words. */
  chosen: { link: string; title: string }[];
}

const key = (tabId: number) => `tab:${tabId}`;
/** A copy of what this run of the background has saved, so that no page waits for storage. */
const saved = new Map<number, Tab>();
const turns = new Map<number, Promise<unknown>>();

/** Runs the jobs of one tab in the order of their events. A job must not wait for page or host. */
export function inTurn<Result>(tabId: number, job: () => Promise<Result>): Promise<Result> {
  const result = (turns.get(tabId) ?? Promise.resolve()).then(job);
  const settled: Promise<unknown> = result
    .catch(() => {})
    .then(() => turns.get(tabId) === settled && turns.delete(tabId));
  turns.set(tabId, settled);
  return result;
}

/** Runs a job in its turn, if a search has reached the tab. Nothing is kept of other tabs. */
export function withTab<Result>(tabId: number, job: (tab: Tab) => Result) {
  return inTurn(tabId, async () => {
    const tab = await loadTab(tabId);
    return tab && (await job(tab));
  });
}

export async function withOpenTabs(job: (tab: Tab) => unknown): Promise<void> {
  for (const { id } of await chrome.tabs.query({ discarded: false })) {
    if (id !== undefined) withTab(id, job);
  }
}

/** As `withTab`, unless the tab has moved on: a late answer must not land on the next page. */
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
    opened: [],
    chosen: [],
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

/** Drops every key of a tab that is gone, so that a missed event leaves no query behind. */
export async function forgetClosedTabs(closing: number): Promise<void> {
  saved.delete(closing);
  const keys = await chrome.storage.session.getKeys();
  const open = new Set((await chrome.tabs.query({})).map((tab) => tab.id));
  open.delete(closing);
  const isStale = (name: string) => /:\d+$/.test(name) && !open.has(Number(name.split(":")[1]));
  await chrome.storage.session.remove(keys.filter(isStale));
}

export function withCurrent(tab: Tab, visit: Visit): Tab {
  return { ...tab, visits: tab.visits.toSpliced(tab.position, 1, visit) };
}
