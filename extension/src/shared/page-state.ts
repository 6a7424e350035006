// What is known of the page in each tab. The background writes it to `storage.session`, which is
// held in memory and closed to content scripts, and the popup reads it from there.

import type { ErrorCode, Report } from "./protocol.ts";
import type { SearchOutcome } from "./results.ts";

/** What a page declares about itself. It is shown beside the score and never enters it. */
export interface Facts {
  author: string | null;
  /** As YYYY-MM-DD. */
  published: string | null;
  modified: string | null;
  sponsoredLinks: number;
  /** The page's own words, such as "Sponsored". */
  promotionLabel: string | null;
  /** One page of an article that has several. */
  paginated: boolean;
}

/** Why the host gave no answer. */
export interface Trouble {
  code: "missing" | "crashed" | "silent" | "versions_differ" | ErrorCode;
  /** The browser's or the host's own words. */
  detail: string;
  /** The program is not on PATH, so only a host that has answered can say how to run `doctor`. */
  doctorCommand: string | null;
}

/** Why a page was left unread. */
export type Unread =
  | "no_page"
  | "no_search"
  | "past_result"
  | "off"
  | "private"
  | "not_public"
  | "sign_in"
  | "read_failed"
  | "unreadable";

export interface Checked {
  kind: "checked";
  report: Report;
  facts: Facts;
  underlined: boolean;
  /** The reader has asked for the least related terms. */
  leastRelated: boolean;
}

export type Outcome =
  | { kind: "checking" }
  | { kind: "unread"; why: Unread }
  | SearchOutcome
  | { kind: "trouble"; trouble: Trouble }
  | Checked;

export interface PageState {
  /** Tells the page from an error page that took its place, of which no event speaks. */
  documentId: string | undefined;
  query: string;
  /** The engine that was searched, as an address with %s. */
  engine: string | null;
  outcome: Outcome;
}

export const pageStateKey = (tabId: number) => `page:${tabId}`;

export async function loadPageState(tabId: number): Promise<PageState | undefined> {
  const key = pageStateKey(tabId);
  return (await chrome.storage.session.get<Record<string, PageState>>(key))[key];
}
