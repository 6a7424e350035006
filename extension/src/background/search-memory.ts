// What a tab remembers of its search pages. It is saved with the rest of the tab's state.

import type { Listing, ResultLink, Verdict } from "../shared/results.ts";

/** Ten full checks. */
const MAX_KNOWN = 200;

/** A page that was checked or opened. Any page of results that links to it shows its verdict. */
export interface KnownResult {
  query: string;
  /** All that it is known by: its links, their aliases, and its own address. */
  keys: string[];
  verdict: Verdict;
  isOpened: boolean;
}

export interface SearchMemory {
  /** Newest first. */
  known: KnownResult[];
  /** What the search page last said that it shows. */
  listing: (Listing & { visit: string }) | null;
  /** Of the last search. */
  keyTerms: string[];
  /** The links that hide their destination and were clicked, newest first. */
  chosen: ResultLink[];
}

export const NO_SEARCHES: SearchMemory = { known: [], listing: null, keyTerms: [], chosen: [] };

/** An opened page's score outranks one from before opening, and any score outranks a failure. */
const rank = ({ verdict, isOpened }: KnownResult) =>
  verdict.score === null ? 0 : isOpened ? 2 : 1;

/** Joins the news with what is known of the same page, under any of its keys. */
export function withResult(known: KnownResult[], news: KnownResult): KnownResult[] {
  const same = known.filter(
    ({ query, keys }) => query === news.query && keys.some((key) => news.keys.includes(key)),
  );
  const best = same.reduce((one, other) => (rank(other) > rank(one) ? other : one), news);
  const keys = [...new Set([news, ...same].flatMap((result) => result.keys))];
  const others = known.filter((result) => !same.includes(result));
  return [{ ...best, keys }, ...others].slice(0, MAX_KNOWN);
}
