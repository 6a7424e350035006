// Learns where a redirect leads without following it. `fetch` hides that, and `webRequest` shows it.

import { percentEncoded } from "../shared/address.ts";

/** Requests that belong to no tab. The reader's own browsing is not listened to. */
const FILTER = { urls: ["http://*/*", "https://*/*"], tabId: -1 };

interface Redirect {
  url: string;
  /** Who made the request, in Chromium and in Firefox. */
  initiator?: string;
  originUrl?: string;
  redirectUrl?: string;
  responseHeaders?: chrome.webRequest.HttpHeader[];
}

const waiting = new Set<{ key: string; resolve(location: string): void }>();
let watchers = 0;

/** Firefox upgrades a request to https by itself, and then reports the new address. */
const keyOf = (url: string) => url.replace(/^https?:/, "");

function onRedirect(event: Redirect): undefined {
  if (!`${event.initiator ?? event.originUrl}/`.startsWith(chrome.runtime.getURL(""))) return;
  const header = event.responseHeaders?.find(({ name }) => name.toLowerCase() === "location");
  const location = event.redirectUrl ?? percentEncoded(header?.value ?? "");
  for (const { key, resolve } of waiting)
    if (location && key === keyOf(event.url)) resolve(location);
}

/** Listens only during a job, so that other requests never wake the background. */
export async function watchingRedirects(job: () => Promise<unknown>): Promise<void> {
  // Firefox has no `onBeforeRedirect` for a redirect that is not followed.
  const { onHeadersReceived, onBeforeRedirect } = chrome.webRequest;
  if (watchers++ === 0) {
    if (FIREFOX) onHeadersReceived.addListener(onRedirect, FILTER, ["responseHeaders"]);
    else onBeforeRedirect.addListener(onRedirect, FILTER);
  }
  try {
    await job();
  } finally {
    if (--watchers === 0)
      (FIREFOX ? onHeadersReceived : onBeforeRedirect).removeListener(onRedirect);
  }
}

/** The response, or the address that it redirects to. Call it inside `watchingRedirects`. */
export async function fetchOneHop(url: string, signal: AbortSignal): Promise<Response | string> {
  const location = Promise.withResolvers<string>();
  const waiter = { key: keyOf(url), resolve: location.resolve };
  waiting.add(waiter);
  try {
    const response = await fetch(url, {
      signal,
      // The browser then sends nothing to a site that it keeps the extension from. It would
      // otherwise ask that site's leave, and name this installation as the request's origin.
      mode: "same-origin",
      redirect: "manual",
      credentials: "omit",
      referrerPolicy: "no-referrer",
      cache: "no-store",
      headers: { accept: "text/html,application/xhtml+xml,*/*;q=0.8" },
    });
    if (response.type !== "opaqueredirect") return response;
    signal.throwIfAborted();
    signal.addEventListener("abort", () => location.reject(signal.reason));
    return await location.promise;
  } finally {
    waiting.delete(waiter);
  }
}
