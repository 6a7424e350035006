// What the options and the background both know of the host's stores.

import type { FetchState } from "./protocol.ts";

export type RunningFetch = Extract<FetchState, { state: "reading" | "writing" }>;

export function isRunning(fetch: FetchState): fetch is RunningFetch {
  return fetch.state === "reading" || fetch.state === "writing";
}
