// What is known of a search page's results, from checking them or from opening them.

import { siteOf } from "./address.ts";
import type { Band, FindingKind, Interstitial, Reason, Report } from "./protocol.ts";

/** Why an address is never requested. */
type Forbidden = "advert" | "engine" | "off" | "private" | "not_public" | "has_query";

export type NotChecked =
  | Forbidden
  | Interstitial
  | Reason
  | "unreachable"
  | "timeout"
  | "too_large"
  | "pdf"
  | "not_html"
  | "host_failed";

export type Verdict =
  | { score: number; band: Band; chief?: { kind: FindingKind; sentence?: string } }
  | { score: null; why: NotChecked };

export interface ResultLink {
  url: string;
  title: string;
}

export interface CheckedResult extends ResultLink {
  /** Null until the answer has come. */
  verdict: Verdict | null;
}

export interface OpenedResult {
  /** The result's address as it was linked, and where that led. */
  urls: string[];
  /** The title of its link, where that hid the address. */
  title: string | undefined;
  verdict: Verdict;
}

/** A verdict in the reader's language. */
export interface Marker extends Omit<OpenedResult, "verdict"> {
  score: number | null;
  band: Band | null;
  /** The chief reason, in a word or two. */
  reason: string;
  /** The rest is shown on hover or focus. */
  headline: string;
  explanation: string;
  /** The page's own sentence that shows the chief reason. */
  sentence?: string;
  note: string;
}

/** `empty` is after a click that found no result, and `private` is in a private window. */
export type CheckState = "ready" | "running" | "empty" | "private";

export interface SearchOutcome {
  kind: "search";
  keyTerms: string[];
  check: CheckState;
  markers: Marker[];
}

export const notChecked = (why: NotChecked): Verdict => ({ score: null, why });

export function verdictOf({ score, band, reason, findings: [chief] }: Report): Verdict {
  if (score === null || !band) return notChecked(reason ?? "too_little_text");
  return { score, band, chief: chief && { kind: chief.kind, sentence: chief.sentence?.term } };
}

/** A hidden link may differ on each load and each click, so a unique title identifies one too. */
export function sameResults(opened: OpenedResult, checked: CheckedResult[]): CheckedResult[] {
  const linked = checked.filter(({ url }) => opened.urls.includes(url));
  const sites = opened.urls.map(siteOf);
  const named = checked.filter(
    ({ url, title }) => title === opened.title && sites.includes(siteOf(url)),
  );
  return linked.length === 0 && named.length === 1 ? named : linked;
}
