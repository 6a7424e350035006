// Follows the host's download when no page does, and has open tabs take up another store.

import type { Answer } from "../shared/messages.ts";
import type { Request } from "../shared/protocol.ts";
import { isRunning } from "../shared/stores.ts";
import { askHost, keepHost } from "./host.ts";
import { withOpenTabs } from "./tabs.ts";
import { attend } from "./visiting.ts";

const LOOK_EVERY_MS = 1000;

/** The store in use, as last heard. */
let current: string | null | undefined;
let nextLook: ReturnType<typeof setTimeout> | undefined;

export async function relayToHost(request: Request): Promise<Answer<Request>> {
  // The download ends with the host.
  if (request.type === "fetch_store") keepHost();
  const answer = await askHost(request);
  if (answer.type !== "stores") return answer;
  const hasChanged = current !== undefined && current !== answer.current;
  if (hasChanged || request.type === "use_store") withOpenTabs(attend);
  current = answer.current;
  clearTimeout(nextLook);
  if (isRunning(answer.fetch)) {
    keepHost();
    nextLook = setTimeout(() => relayToHost({ type: "list_stores" }), LOOK_EVERY_MS);
  }
  return answer;
}
