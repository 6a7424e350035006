// Relays the extension pages' requests to the host. It polls a running download even when those
// pages are closed, and scores open tabs again when a store changes.

import type { Answer, StoreRequest } from "../shared/messages.ts";
import type { Language, Request } from "../shared/protocol.ts";
import { isRunning } from "../shared/stores.ts";
import { processCurrentPage } from "./current-page.ts";
import { askHost, keepHostAlive } from "./host-queue.ts";
import { withOpenTabs } from "./tab-state.ts";

const POLL_MS = 1000;

/** Each language's store in use, as of the host's last reply. */
const current = new Map<Language | undefined, string | null>();
const nextPolls = new Map<Language | undefined, ReturnType<typeof setTimeout>>();

export async function relayToHost(request: Request): Promise<Answer<Request>> {
  // Closing the port would end the download.
  if (request.type === "fetch_store") keepHostAlive();
  const answer = await askHost(request);
  if (answer.type !== "stores") return answer;
  const { language } = request as StoreRequest;
  const hasChanged = current.has(language) && current.get(language) !== answer.current;
  if (hasChanged || request.type === "use_store") withOpenTabs(processCurrentPage);
  current.set(language, answer.current);
  clearTimeout(nextPolls.get(language));
  if (isRunning(answer.fetch)) {
    keepHostAlive();
    const poll = () => relayToHost({ type: "list_stores", language });
    nextPolls.set(language, setTimeout(poll, POLL_MS));
  }
  return answer;
}
