// The queue of requests for the host. The host runs only while it is needed.

import type { Answer } from "../shared/messages.ts";
import type { Request } from "../shared/protocol.ts";
import { Connection } from "./host-connection.ts";

/** The port is closed after this long without a page, since it keeps the background running. */
const IDLE_TIMEOUT_MS = 60_000;

interface Job {
  tabId: number | undefined;
  run(connection: Connection): Promise<void>;
}

const waiting: Job[] = [];
let connection: Connection | undefined;
let serving = false;
let neededUntil = 0;
let closing: ReturnType<typeof setTimeout> | undefined;

/** A request with no tab comes from one of the extension's own pages. */
export function askHost<Sent extends Request>(
  request: Sent,
  tabId?: number,
): Promise<Answer<Sent>> {
  if (tabId !== undefined) keepHostAlive();
  return new Promise((resolve) => {
    waiting.push({ tabId, run: (open) => open.send(request).then(resolve) });
    if (!serving) drainQueue();
  });
}

export function keepHostAlive(): void {
  neededUntil = Date.now() + IDLE_TIMEOUT_MS;
}

/** If the host fails, the jobs already queued fail with it. Only a later job restarts it. */
async function drainQueue(): Promise<void> {
  serving = true;
  clearTimeout(closing);
  if (!connection || connection.ended) connection = new Connection();
  while (waiting.length > 0) {
    const [job] = waiting.splice(waiting.length > 1 ? await nextJobIndex() : 0, 1);
    await job?.run(connection);
  }
  serving = false;
  closing = setTimeout(() => connection?.close(), Math.max(neededUntil - Date.now(), 0));
}

/** What the reader is looking at goes first. */
async function nextJobIndex(): Promise<number> {
  const visible = (await chrome.tabs.query({ active: true })).map((tab) => tab.id);
  const index = waiting.findIndex(({ tabId }) => tabId === undefined || visible.includes(tabId));
  return Math.max(index, 0);
}
