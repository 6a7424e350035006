// Pairs the links that a search page shows with the markers that the background has for its query.

import { tellBackground } from "../shared/messages.ts";
import { type Marker, markerFinder, type ResultLink } from "../shared/results.ts";
import { addressOf, allLinks, bestTitle, linkDescriber, resultLinks } from "./results.ts";

export interface ShownLink {
  element: HTMLAnchorElement;
  link: ResultLink;
  marker: Marker | undefined;
}

let markers: Marker[] = [];
let reported: string | undefined;

/** None once this is no search page. */
export function setMarkers(latest: Marker[] | undefined): void {
  markers = latest ?? [];
  // It is told again, since the background may have heard from another page of results since.
  reported = latest && reported !== undefined ? "" : undefined;
}

/** The results in the page's order, and then other links that were opened, such as a side panel's. */
function shownLinks(): { results: ShownLink[]; opened: ShownLink[] } {
  const [describe, markerOf] = [linkDescriber(), markerFinder(markers)];
  const pair = (element: HTMLAnchorElement) => {
    const link = describe(element);
    return { element, link, marker: markerOf(link) };
  };
  const results = resultLinks().map(pair);
  const others = Map.groupBy(markers.some(isOpened) ? allLinks() : [], addressOf);
  for (const { link } of results) others.delete(link.url);
  const titles = [...others.values()].flatMap((links) => bestTitle(links) ?? []);
  return { results, opened: titles.map(pair).filter(({ marker }) => isOpened(marker)) };
}

const isOpened = (marker: Marker | undefined) => marker?.state === "opened";

/** Tells the background what the page shows, if that has changed, and returns it. */
function report(): ShownLink[] {
  const { results, opened } = shownLinks();
  const all = [...results, ...opened];
  const marked = all.filter(({ marker }) => marker).map(({ link }) => link);
  const listing = { marked, unmarked: all.length - marked.length };
  if (reported !== JSON.stringify(listing)) tellBackground({ type: "listed", listing });
  reported = JSON.stringify(listing);
  return all;
}

/** Until a result is checked or opened, the page is not searched for them. */
export const currentLinks = () => (markers.length > 0 || reported !== undefined ? report() : []);

/** Asks for the results that have no marker, and after those for the ones that failed. */
export function requestCheck(): void {
  const shown = report();
  const wanted = [undefined, "failed"].flatMap((state) =>
    shown.filter(({ marker }) => marker?.state === state),
  );
  const links = new Map(wanted.map(({ link }) => [link.url, link]));
  tellBackground({ type: "check_results", links: [...links.values()] });
}
