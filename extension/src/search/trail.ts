// The rules by which a query follows the reader from page to page. They touch no browser API.

import { isPrivate, isWeb, pageOf } from "../shared/address.ts";
import type { Move, Screening } from "../shared/messages.ts";
import type { Unread } from "../shared/page-state.ts";
import { isPageOf } from "../shared/pagination.ts";
import { isOff, type Settings } from "../shared/settings.ts";
import { isApplication } from "./applications.ts";
import { isRedirector, type Search } from "./engines.ts";

/** As many as browsers keep for Back and Forward. */
const MAX_VISITS = 50;

export interface Trail {
  query: string;
  engine: string | null;
  /** 0 on the search page, 1 on any page of a result, and 2 anywhere past it. */
  steps: 0 | 1 | 2;
  /** The address at which the reader came to the result. */
  article: string;
  /** The tab that holds the search page, and the result's address as it was linked there. */
  searchTab: number | null;
  link: string | null;
  /** The reader may have signed in, so the same address may now show something private. */
  signIn: boolean;
  /** The reader asked in the popup for this very page, since it was last loaded. */
  asked: boolean;
}

export interface Visit {
  id: string;
  url: string;
  documentId: string | undefined;
  at: number;
  trail: Trail | null;
  /** The article's other pages, once this one has a score. */
  pages?: string[];
  /** The reader wants the page's least related terms underlined. */
  leastRelated?: boolean;
  /** The browser's key for the visit's place in the tab's history, once the page has given it. */
  entry?: string | undefined;
}

/** A tab's Back and Forward list. */
export interface Journey {
  visits: Visit[];
  position: number;
}

export interface Arrival extends Pick<Visit, "id" | "url" | "documentId" | "at" | "entry"> {
  tabId: number;
  move: Move;
  search: Search | null;
  /** The address before the server's redirects. */
  requested: string | null;
}

export function currentVisit({ visits, position }: Journey): Visit | undefined {
  return visits[position];
}

export function arrive(journey: Journey, arrival: Arrival): Journey {
  const { id, url, documentId, at, move, search } = arrival;
  const { visits, position } = journey;
  const known = revisited(journey, arrival);
  const from = visits[known ?? position];
  const fresh = search && searchTrail(search, arrival.tabId);
  if (known !== undefined) {
    const trail = fresh ?? (from?.trail ? { ...from.trail, asked: false } : null);
    const visit = { id, url, documentId, at, trail, entry: from?.entry };
    return { visits: visits.with(known, visit), position: known };
  }
  const trail =
    fresh ?? resultShownAgain(journey, arrival) ?? (from ? follow(from, arrival) : null);
  const visit = { id, url, documentId, at, trail };
  if (move === "redirect" && from && from.trail?.steps !== 0) {
    return { visits: visits.with(position, visit), position };
  }
  const earlier = visits.slice(0, position + 1).slice(1 - MAX_VISITS);
  return { visits: [...earlier, visit], position: earlier.length };
}

/** The positions at which the journey has this address, nearest first. */
export function positionsOf({ visits, position }: Journey, url: string): number[] {
  return [...visits.entries()]
    .filter(([, visit]) => pageOf(visit.url) === pageOf(url))
    .map(([index]) => index)
    .sort((one, other) => Math.abs(one - position) - Math.abs(other - position));
}

/** Browsers don't say how far Back or Forward went, and one address may be there under two searches. */
function revisited(journey: Journey, { url, entry, move, search }: Arrival): number | undefined {
  const { visits, position } = journey;
  const positions = positionsOf(journey, url);
  // Browsers call it a redirect when a page reloads itself.
  if (move === "reload" || move === "redirect") return positions.find((at) => at === position);
  if (move !== "history") return undefined;
  const queries = new Set(positions.map((at) => visits[at]?.trail?.query));
  const withEntry = positions.find((at) => entry && visits[at]?.entry === entry);
  return withEntry ?? (search || queries.size === 1 ? positions[0] : undefined);
}

/** The trail of a result whose page takes its own address again, as when a picture is closed. */
export function resultShownAgain(
  journey: Journey,
  { url, documentId }: { url: string; documentId?: string | undefined },
): Trail | undefined {
  const earlier = positionsOf(journey, url).map((at) => journey.visits[at]);
  const result = earlier.find((one) => one?.trail?.steps === 1 && one.documentId === documentId);
  return documentId && result?.trail ? { ...result.trail, asked: false } : undefined;
}

export function searchTrail(search: Search, searchTab: number | null): Trail {
  return { ...search, steps: 0, article: "", searchTab, link: null, signIn: false, asked: false };
}

/** Where no search led, the page that the reader asks about stands for a result. */
export function askedTrail(query: string, url: string, before: Trail | null): Trail {
  const asked = { query, searchTab: null, asked: true };
  if (before && before.steps > 0) return { ...before, ...asked };
  const engine = before?.engine ?? null;
  return { ...asked, engine, steps: 1, article: url, link: null, signIn: false };
}

/** Past the result the query is only kept, so that one click can check a page against it. */
function follow(visit: Visit, arrival: Arrival): Trail | null {
  const { move, url, requested } = arrival;
  if (!visit.trail || !isWeb(url) || move === "outside" || move === "history") return null;
  const from = { ...visit.trail, asked: false };
  if (from.steps === 0) {
    if (move === "reload") return null;
    const link = from.link ?? requested ?? url;
    if (isRedirector(url, from.engine)) return { ...from, link };
    return { ...from, link, steps: 1, article: url };
  }
  if (from.steps === 1 && !from.signIn && !isApplication(visit.url)) {
    // A page that had an article of its own is more than a signpost to the result.
    if (move === "redirect" && !visit.pages) return { ...from, article: url };
    // The marker stays the first page's.
    if (turnsPage(visit, from, arrival)) return { ...from, searchTab: null };
  }
  return { ...from, steps: 2 };
}

/** The link must lead there too, since signing in often ends at the address where it began. */
function turnsPage(
  { pages = [] }: Visit,
  { article }: Trail,
  { url, requested }: Arrival,
): boolean {
  const isPage = (address: string) => [article, ...pages].some((page) => isPageOf(page, address));
  return isPage(url) && isPage(requested || url);
}

/** Why a page that has a query must be left unread, as far as its address and its trail tell. */
export function whyUnread(url: string, trail: Trail, settings: Settings): Unread | null {
  if (trail.asked) return null;
  if (isOff(settings, url)) return "off";
  if (isPrivate(url)) return "private";
  if (isApplication(url)) return "not_public";
  return trail.steps > 1 ? "past_result" : null;
}

/** Between a search page and its result, on the engine's redirect page. */
export function isUnderway({ steps, link }: Trail): boolean {
  return steps === 0 && link !== null;
}

/** The search whose results this visit lists, if it is to a search page. */
export function searchOn({ trail }: Visit): Search | undefined {
  if (trail?.steps !== 0 || isUnderway(trail) || !trail.engine) return undefined;
  return { query: trail.query, engine: trail.engine };
}

export function screeningOf({ asked, signIn }: Trail): Screening {
  if (asked) return "none";
  return signIn ? "after_sign_in" : "sign_in";
}
