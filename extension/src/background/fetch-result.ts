// Fetches one search result, judging each redirect before it is followed.

import { isRedirector, type Search } from "../search/engines.ts";
import { requestFor } from "../search/fetch-rules.ts";
import { forwardingAddressIn, refreshTarget } from "../search/forwarding.ts";
import { siteOf } from "../shared/address.ts";
import type { NotChecked } from "../shared/results.ts";
import { fetchOneHop } from "./redirects.ts";
import { withRequestLimit } from "./request-limit.ts";
import { currentSettings } from "./settings-cache.ts";

/** For a result with its redirects. Waiting for other results does not count. */
const TIMEOUT_MS = 10_000;
/** After decompression. */
const MAX_BYTES = 4 << 20;
const MAX_REDIRECTS = 6;

const HTML_TYPE = /^(text\/html|application\/xhtml\+xml|$)/i;
/** AWS's firewall answers 202 with its challenge. Any other status but 200 is an error. */
const STATUSES: Record<number, NotChecked> = {
  202: "bot_check",
  401: "sign_in",
  403: "bot_check",
  429: "bot_check",
};

type Failure = { why: NotChecked };
/** `html` is right only in its ASCII. The host decodes the bytes. */
type Page = { bytes: Blob; html: string };

export async function fetchResult(
  link: string,
  search: Search,
  cancelled: AbortSignal,
): Promise<Page | Failure> {
  let [next, timeLeft] = [link, TIMEOUT_MS];
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const judge = async () => requestFor(next, search, await currentSettings());
    const request = await judge();
    if ("why" in request) return request;
    const { url } = request;
    const reply = await withRequestLimit(siteOf(url), async () => {
      // The reader may have turned the site off during the wait.
      const again = await judge();
      if ("why" in again) return again;
      const started = Date.now();
      const answer = await download(url, timeLeft, cancelled);
      timeLeft = Math.max(timeLeft - (Date.now() - started), 0);
      return answer;
    });
    if (typeof reply === "string") next = reply;
    else if ("why" in reply) return reply;
    else if (isRedirector(url, search.engine)) next = forwardingAddressIn(reply.html) ?? "";
    else return reply;
    next = (next && URL.parse(next, url)?.href) ?? "";
    if (!next) break;
  }
  return { why: "forwards" };
}

/** A string is the address that the server redirects to. */
async function download(url: string, timeLeft: number, cancelled: AbortSignal) {
  const [timeout, done] = [AbortSignal.timeout(timeLeft), new AbortController()];
  try {
    const response = await fetchOneHop(url, AbortSignal.any([cancelled, timeout, done.signal]));
    return typeof response === "string" ? response : await readPage(response);
  } catch {
    return { why: timeout.aborted ? "timeout" : "unreachable" } satisfies Failure;
  } finally {
    // Ends the transfer of a body that was not read to its end.
    done.abort();
  }
}

async function readPage({ status, headers, body }: Response): Promise<Page | Failure> {
  const type = headers.get("content-type") ?? "";
  if (headers.has("cf-mitigated")) return { why: "bot_check" };
  if (status !== 200 || !body) return { why: STATUSES[status] ?? "error" };
  if (/\/(x-)?pdf/i.test(type)) return { why: "pdf" };
  const isDownload = /^attachment/i.test(headers.get("content-disposition") ?? "");
  if (!HTML_TYPE.test(type) || isDownload) return { why: "not_html" };
  if (refreshTarget(headers.get("refresh") ?? "")) return { why: "forwards" };
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_BYTES) return { why: "too_large" };
    chunks.push(chunk);
  }
  const bytes = new Blob(chunks);
  const html = await bytes.text();
  return html.startsWith("%PDF-") ? { why: "pdf" } : { bytes, html };
}
