// Relays the extension pages' requests to the host. It polls a running download even when those
// pages are closed, and scores open tabs again when the store changes.

import type { Answer } from "../shared/messages.ts";
import type { Request } from "../shared/protocol.ts";
import { isRunning } from "../shared/stores.ts";
import { processCurrentPage } from "./current-page.ts";
import { askHost, keepHostAlive } from "./host-queue.ts";
import { withOpenTabs } from "./tab-state.ts";

const POLL_MS = 1000;

/** The store in use, as of the host's last reply. */
let current: string | null | undefined;
let nextPoll: ReturnType<typeof setTimeout> | undefined;

export async function relayToHost(request: Request): Promise<Answer<Request>> {
  // Closing the port would end the download.
  if (request.type === "fetch_store") keepHostAlive();
  const answer = await askHost(request);
  if (answer.type !== "stores") return answer;
  const hasChanged = current !== undefined && current !== answer.current;
  if (hasChanged || request.type === "use_store") withOpenTabs(processCurrentPage);
  current = answer.current;
  clearTimeout(nextPoll);
  if (isRunning(answer.fetch)) {
    keepHostAlive();
    nextPoll = setTimeout(() => relayToHost({ type: "list_stores" }), POLL_MS);
  }
  return answer;
}
