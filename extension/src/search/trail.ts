// The rules by which a query follows the reader from page to page. They touch no browser API.

import { isPrivate, isWeb, pageOf, siteOf } from "../shared/address.ts";
import type { Move, Screening } from "../shared/messages.ts";
import type { Unread } from "../shared/page-state.ts";
import { isPageOf } from "../shared/pagination.ts";
import { isOff, type Settings } from "../shared/settings.ts";
import { hasPersonalPath, isApplication } from "./applications.ts";
import { isRedirector, type Search } from "./engines.ts";

/** The result itself, and two more links. */
const MAX_STEPS = 3;
const LIFETIME_MS = 30 * 60 * 1000;
/** As many as browsers keep for Back and Forward. */
const MAX_VISITS = 50;

export interface Trail {
  query: string;
  engine: string | null;
  /** Links followed: 0 on the search page, 1 on any page of a result. */
  steps: number;
  /** When the result was opened. */
  since: number;
  /** The site that the result led to. */
  site: string;
  /** The address at which the reader came to the present article. */
  article: string;
  /** The tab that holds the search page, and the result's address as it was linked there. */
  searchTab: number | null;
  link: string | null;
  /** No engine listed this page, so it must look like a public article. */
  unlisted: boolean;
  /** The page asked the reader to sign in, so whatever comes after it may be private. */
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
  /** The browser's key for the visit's place in the tab's history, once the page has given it. */
  entry?: string | undefined;
}

/** A tab's Back and Forward list. */
export interface Journey {
  visits: Visit[];
  position: number;
}

export interface Arrival extends Omit<Visit, "trail" | "pages"> {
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
  const known = move === "history" || move === "reload" ? revisited(journey, arrival) : undefined;
  const from = visits[known ?? position];
  const fresh = search && searchTrail(search, arrival.tabId, at);
  if (known !== undefined) {
    const trail = fresh ?? (from?.trail ? { ...from.trail, asked: false } : null);
    const visit = { id, url, documentId, at, trail, entry: from?.entry };
    return { visits: visits.with(known, visit), position: known };
  }
  const trail = fresh ?? (from ? follow(from, arrival) : null);
  const replaces = move === "redirect" && from?.trail?.steps !== 0;
  const earlier = visits.slice(0, replaces ? position : position + 1).slice(1 - MAX_VISITS);
  return { visits: [...earlier, { id, url, documentId, at, trail }], position: earlier.length };
}

/** The positions at which the journey has this address, nearest first. */
export function positionsOf({ visits, position }: Journey, url: string): number[] {
  return [...visits.entries()]
    .filter(([, visit]) => pageOf(visit.url) === pageOf(url))
    .map(([index]) => index)
    .sort((one, other) => Math.abs(one - position) - Math.abs(other - position));
}

/** Browsers don't say how far Back or Forward went, and one address may be there under two searches. */
function revisited(journey: Journey, { url, entry }: Arrival): number | undefined {
  const positions = positionsOf(journey, url);
  if (!entry) return positions[0];
  const withEntry = (key?: string) => positions.find((at) => journey.visits[at]?.entry === key);
  return withEntry(entry) ?? withEntry(undefined) ?? positions[0];
}

export function searchTrail(search: Search, searchTab: number | null, now: number): Trail {
  const flags = { unlisted: false, signIn: false, asked: false };
  return {
    ...search,
    ...flags,
    steps: 0,
    since: now,
    site: "",
    article: "",
    searchTab,
    link: null,
  };
}

/** A page that the reader asks about stands for a result, unless it is one that waits to be asked. */
export function askedTrail(query: string, url: string, before: Trail | null, now: number): Trail {
  const asked = { query, since: now, searchTab: null, asked: true };
  const strayed = before && before.steps > 0 && (before.signIn || siteOf(url) !== before.site);
  if (strayed) return { ...before, ...asked };
  return {
    ...asked,
    engine: before?.engine ?? null,
    steps: 1,
    site: siteOf(url),
    article: url,
    link: null,
    unlisted: before?.unlisted ?? true,
    signIn: false,
  };
}

function follow(visit: Visit, { move, url, at, requested }: Arrival): Trail | null {
  if (!visit.trail || !isWeb(url) || (move !== "link" && move !== "redirect")) return null;
  const from = { ...visit.trail, asked: false };
  if (from.steps === 0) {
    const link = from.link ?? requested ?? url;
    if (isRedirector(url, from.engine)) return { ...from, link };
    return { ...from, link, steps: 1, since: at, site: siteOf(url), article: url };
  }
  if (mayHaveSignedIn(visit.url, from, { move, url })) return null;
  if (move === "redirect") {
    const site = from.steps === 1 && from.searchTab !== null ? siteOf(url) : from.site;
    // An article that sends the reader on is more than a signpost to the result.
    const wasArticle = visit.pages !== undefined && !isPageOf(from.article, url);
    const unlisted = from.unlisted || wasArticle || isApplication(visit.url);
    return { ...from, site, unlisted, article: url };
  }
  if (turnsPage(visit, from, url)) {
    // The next page of what was read unasked is as public. The marker stays the first page's.
    const unlisted = from.unlisted && (visit.trail.asked || !visit.pages);
    return { ...from, unlisted, searchTab: null };
  }
  return { ...from, steps: from.steps + 1, article: url, unlisted: true };
}

/** What the reader did on a page that was not read is unknown. */
function mayHaveSignedIn(left: string, from: Trail, to: Pick<Arrival, "move" | "url">): boolean {
  if (from.signIn || (from.unlisted && hasPersonalPath(left))) return true;
  // An engine's company also has pages that only send the reader on.
  if (isApplication(left) && to.move === "link") return true;
  return siteOf(left) !== from.site && siteOf(to.url) === from.site;
}

function turnsPage({ pages }: Visit, { article }: Trail, url: string): boolean {
  return pages?.includes(pageOf(url)) || isPageOf(article, url);
}

/** Why a page that has a query must be left unread, as far as its address and its time tell. */
export function whyUnread(
  url: string,
  trail: Trail,
  settings: Settings,
  openedAt: number,
): Unread | null {
  if (trail.asked) return null;
  if (isOff(settings, url)) return "off";
  if (isPrivate(url)) return "private";
  if (trail.signIn) return "sign_in";
  if (isApplication(url)) return "not_public";
  if (siteOf(url) !== trail.site) return "other_site";
  if (trail.unlisted && hasPersonalPath(url)) return "not_public";
  return trail.steps > MAX_STEPS || openedAt - trail.since > LIFETIME_MS ? "expired" : null;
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

export function screeningOf({ asked, unlisted }: Trail): Screening {
  if (asked) return "none";
  return unlisted ? "public" : "sign_in";
}
