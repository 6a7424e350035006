// What is known of a search page's results, from checking them or from opening them.

import { siteOf } from "./address.ts";
import type { Tone } from "./colours.ts";
import type { Band, FindingKind, Interstitial, Language, Reason, Report } from "./protocol.ts";

export const RESULTS_PER_CHECK = 20;

/** Why an address is never requested. */
type Forbidden = "advert" | "engine" | "off" | "private" | "not_public" | "has_query";

export type NotChecked =
  | Forbidden
  | Interstitial
  | Reason
  | "refused"
  | "unreachable"
  | "timeout"
  | "too_large"
  | "pdf"
  | "not_html"
  | "host_failed";

export interface Score extends Pick<Report, "language" | "publisher" | "caution"> {
  score: number;
  band: Band;
  /** Where the link led. */
  site: string;
  chief?: { kind: FindingKind; sentence?: string; sentences: number };
}

export type Verdict = Score | { score: null; why: NotChecked };

export interface ResultLink {
  url: string;
  title: string;
  /** Another name for a link that hides its destination, since those differ on each load and click. */
  alias?: string | undefined;
}

/** Which results a search page shows. */
export interface Listing {
  marked: ResultLink[];
  unmarked: number;
}

/** What is known of a result, in the reader's language. */
export interface Marker {
  /** The addresses and aliases of the links that it belongs to. */
  keys: string[];
  state: "waiting" | "failed" | "checked" | "opened";
  score?: { figure: number; tone: Tone; site: string };
  /** The publisher and the chief reason, each in a word or two. */
  reason: string;
  /** The rest is shown on hover or focus. */
  headline: string;
  explanation?: string;
  /** The page's own sentence that shows the chief reason. */
  sentence?: string;
  /** The sentence's. */
  language?: Language | null;
  /** Says that the sentence is one of several. */
  example?: string;
  caution?: string;
  note?: string;
}

/** Why nothing may be requested: a private window, a Firefox container or withheld site access. */
export type Obstacle = "private" | "container" | "no_access";

/** `more` is when only some of the page's results were checked, and `empty` when it has none. */
export type CheckState = "ready" | "running" | "more" | "empty" | Obstacle;

export interface SearchOutcome {
  kind: "search";
  keyTerms: string[];
  check: CheckState;
  /** Those of this page of results, in its order. */
  results: { link: ResultLink; marker: Marker }[];
}

/** Site access is not one of these: the reader can grant it, and a click then looks again. */
export const isBarred = (check: CheckState) => check === "private" || check === "container";

export const notChecked = (why: NotChecked): Verdict => ({ score: null, why });

export function verdictOf(report: Report, url: string): Verdict {
  const { score, band, reason, language, publisher, caution, findings } = report;
  if (score === null || !band) return notChecked(reason ?? "too_little_text");
  const [chief] = findings.map(({ kind, sentence, sentences }) => ({
    kind,
    sentence: sentence?.term,
    sentences,
  }));
  return { score, band, site: siteOf(url), language, publisher, caution, chief };
}

export const keysOf = ({ url, alias }: ResultLink) => (alias ? [url, alias] : [url]);

/** Finds the first of the markers that has one of a link's keys. */
export function markerFinder(markers: Marker[]): (link: ResultLink) => Marker | undefined {
  const places = markers.flatMap(({ keys }, place) => keys.map((key) => [key, place] as const));
  const first = new Map(places.reverse());
  return (link) => markers[Math.min(...keysOf(link).map((key) => first.get(key) ?? Infinity))];
}
