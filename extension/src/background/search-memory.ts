// What a tab remembers of its search pages. It is saved with the rest of the tab's state.

import type { CheckedResult, OpenedResult } from "../shared/results.ts";

export interface SearchMemory {
  /** Results opened from this tab's searches. */
  opened: (OpenedResult & { query: string })[];
  /** The results of the last check that the reader started in this tab. */
  checked: { query: string; results: CheckedResult[] } | null;
  /** Of the last search. */
  keyTerms: string[];
  /** The engine's own links that were clicked, with their titles. */
  chosen: { link: string; title: string }[];
}

export const NO_SEARCHES: SearchMemory = { opened: [], checked: null, keyTerms: [], chosen: [] };
