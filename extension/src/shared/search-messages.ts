// The messages about a search page and its results.

import type { CheckState, Listing, Marker, ResultLink } from "./results.ts";

/** The card on a search page. */
export interface Card {
  check: CheckState;
  keyTerms: string[];
  /** Whether the key terms start unfolded. */
  open: boolean;
  words: Record<
    "language" | "name" | "button" | "notice" | "stop" | "keyTerms" | "keyTermsNote",
    string
  >;
}

/** `markers` are all of the query's, and there is no card if the reader wants nothing drawn. */
export type SearchOrder =
  { type: "show"; card: Card | undefined; markers: Marker[] } | { type: "list_results" };

export type FromSearchPage =
  | { type: "chosen"; link: ResultLink }
  | { type: "listed"; listing: Listing }
  | { type: "check_results"; links: ResultLink[] }
  | { type: "stop_clicked" };

/** From the popup. */
export type SearchCommand =
  | { type: "list_results" | "stop_check"; tabId: number }
  | { type: "open_result"; tabId: number; url: string };
