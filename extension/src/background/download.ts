// Makes one request for a result, and reads the reply within its limits.

import { refreshTarget } from "../search/forwarding.ts";
import type { NotChecked } from "../shared/results.ts";
import { fetchOneHop } from "./redirects.ts";

/** After decompression. */
const MAX_BYTES = 4 << 20;

const HTML_TYPE = /^(text\/html|application\/xhtml\+xml|$)/i;
/** AWS's firewall answers 202 with its challenge. Any other status but 200 is an error. */
const STATUSES: Record<number, NotChecked> = {
  202: "bot_check",
  401: "sign_in",
  403: "bot_check",
  429: "bot_check",
};

export interface Failure {
  why: NotChecked;
  status?: number;
}

export interface Page {
  url: string;
  bytes: Blob;
  /** The label in the Content-Type header. */
  charset: string | undefined;
  /** Right only in its ASCII. The host decodes the bytes. */
  html: string;
}

/** A string is the address that the server redirects to, which may be relative. */
export type Reply = Page | Failure | string;

export async function download(url: string, limitMs: number, cancelled: AbortSignal) {
  const [timeout, done] = [AbortSignal.timeout(limitMs), new AbortController()];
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

async function readPage({ url, status, headers, body }: Response): Promise<Page | Failure> {
  const type = headers.get("content-type") ?? "";
  if (headers.has("cf-mitigated")) return { why: "bot_check" };
  if (status !== 200 || !body) return { why: STATUSES[status] ?? "error", status };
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
  const charset = /;\s*charset=["']?([^"';\s]+)/i.exec(type)?.[1];
  return html.startsWith("%PDF-") ? { why: "pdf" } : { url, bytes, charset, html };
}
