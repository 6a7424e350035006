// The messages between the extension's parts. Those to a page never hold the query.

import type { Facts, Trouble, Unread } from "./page-state.ts";
import type { Block, Place, Reply, Request, Underline } from "./protocol.ts";
import type { FromSearchPage, SearchCommand, SearchOrder } from "./search-messages.ts";

/** How a tab came to a page. `outside` is a typed address, a bookmark or a submitted form. */
export type Move = "link" | "redirect" | "reload" | "history" | "outside";

export interface ExplainedUnderline extends Underline {
  /** The hover text. */
  why: string;
}

/** What a page is checked for before it is read: nothing, a sign-in, or what may follow one as well. */
export type Screening = "none" | "sign_in" | "after_sign_in";

/** Why the content script sends no text. */
export type Withheld = Extract<Unread, "sign_in" | "past_result" | "read_failed" | "unreadable">;

export interface ReadOrder {
  type: "read";
  visit: string;
  screening: Screening;
}

export interface Scored {
  underlines: ExplainedUnderline[];
  /** The indexes of the blocks that are main text. */
  main: number[];
}

/** The top right corner of the page that the popup may hide, in the page's pixels. */
export interface Cover {
  width: number;
  height: number;
}

/** Whether the page could bring a place into view while the popup is open. */
export type Revealed = "clear" | "covered" | "gone";

export type Order = ReadOrder | { type: "search" } | SearchOrder | { type: "stop" };

export type ToPage =
  Order | { type: "score_again" } | { type: "reveal"; place: Place; cover: Cover };

/** The content script's globals, which the page cannot see. */
export interface ContentScope {
  mayutsuba?: (order: Order) => unknown;
  /** An order that came before the script. */
  firstOrder?: Order;
}

export type FromPage =
  | {
      type: "text";
      visit: string;
      blocks: Block[];
      facts: Facts;
      pages: string[];
      isAppended: boolean;
    }
  | { type: "withheld"; visit: string; why: Withheld }
  | { type: "signed_in" }
  | FromSearchPage
  | { type: "moved"; url: string; move: Move }
  | { type: "leaving"; url: string; move: Move };

/** From the popup, the options and the first-run page. */
export type Command =
  | { type: "ask"; tabId: number; query: string }
  | { type: "recheck"; tabId: number }
  | { type: "least_related"; tabId: number; shown: boolean }
  | SearchCommand
  | { type: "relay"; request: Request };

export type StoreRequest = Exclude<Request, { type: "hello" | "relate" | "score" | "score_html" }>;
export type SendStoreRequest = (request: StoreRequest) => unknown;

interface ReplyTypes extends Record<StoreRequest["type"], "stores"> {
  hello: "hello";
  relate: "relations";
  score: "report";
  score_html: "report" | "interstitial";
}

/** The host's reply to a request of this type, or why there is none. */
export type Answer<Sent extends Request> =
  Extract<Reply, { type: ReplyTypes[Sent["type"]] }> | { type: "trouble"; trouble: Trouble };

/** Only `text` has a reply, which is null if the tab has moved on. */
export function tellBackground(message: FromPage | Command): Promise<Scored | null> {
  return chrome.runtime.sendMessage(message);
}

export function relay<Sent extends Request>(request: Sent): Promise<Answer<Sent>> {
  return chrome.runtime.sendMessage<Command>({ type: "relay", request });
}

/** Only `reveal` has a reply. Most pages have no content script, and any page may be gone. */
export function tellPage(
  tabId: number,
  message: ToPage,
  documentId?: string,
): Promise<Revealed | undefined> {
  const target = documentId ? { documentId } : { frameId: 0 };
  return chrome.tabs.sendMessage(tabId, message, target).catch(() => undefined);
}
