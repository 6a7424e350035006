// The line of requests for the host. The host runs only while it is needed.

import type { Answer } from "../shared/messages.ts";
import type { Request } from "../shared/protocol.ts";
import { Connection } from "./connection.ts";

/** How long the host waits for a search's next page. An open port keeps the background alive. */
const LINGER_MS = 60_000;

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
  if (tabId !== undefined) keepHost();
  return new Promise((resolve) => {
    waiting.push({ tabId, run: (open) => open.send(request).then(resolve) });
    if (!serving) serve();
  });
}

export function keepHost(): void {
  neededUntil = Date.now() + LINGER_MS;
}

/** A host that fails is not started again for the jobs already waiting: they share its fate. */
async function serve(): Promise<void> {
  serving = true;
  clearTimeout(closing);
  if (!connection || connection.ended) connection = new Connection();
  while (waiting.length > 0) {
    const [job] = waiting.splice(waiting.length > 1 ? await mostUrgent() : 0, 1);
    await job?.run(connection);
  }
  serving = false;
  closing = setTimeout(() => connection?.close(), Math.max(neededUntil - Date.now(), 0));
}

/** What the reader is looking at goes first. */
async function mostUrgent(): Promise<number> {
  const visible = (await chrome.tabs.query({ active: true })).map((tab) => tab.id);
  const index = waiting.findIndex(({ tabId }) => tabId === undefined || visible.includes(tabId));
  return Math.max(index, 0);
}
