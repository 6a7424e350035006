// The messages about a search page and its results.

import type { CheckState, Marker, ResultLink } from "./results.ts";

/** The card on a search page. */
export interface Card {
  check: CheckState;
  keyTerms: string[];
  /** Whether the key terms start unfolded. */
  open: boolean;
  words: Record<"language" | "name" | "button" | "notice" | "keyTerms" | "keyTermsNote", string>;
}

export type SearchOrder =
  { type: "show"; card: Card; markers: Marker[] } | { type: "list_results" };

export type FromSearchPage =
  { type: "chosen"; link: string; title: string } | { type: "check_results"; links: ResultLink[] };

/** From the popup. */
export type SearchCommand =
  { type: "list_results"; tabId: number } | { type: "open_result"; tabId: number; url: string };
