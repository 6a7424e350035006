// Finds a search page's results by their links and headings, never by an engine's class names.

import { isAdvert } from "../search/adverts.ts";
import { destinationOf, hidesDestination } from "../search/destination.ts";
import { isEnginePage } from "../search/engines.ts";
import { isWeb, pageOf } from "../shared/address.ts";
import type { ResultLink } from "../shared/results.ts";
import { labelledAdverts } from "./advert-labels.ts";

const MAX_TITLE_LENGTH = 300;
const HEADING = "h1, h2, h3, h4, [role=heading]";
const ITEM = "li, article";
/** A result may have a header of its own. */
const MARGIN = `nav, aside, footer, header:not(:is(main, article, li) *), [role=navigation],
  [role=complementary], [role=contentinfo], [role=banner]`;

type Link = HTMLAnchorElement;

export const allLinks = () => [...document.querySelectorAll<Link>("a[href]")];
export const addressOf = (link: Link) => destinationOf(link.href, location.href);

/** The element that holds a link's title, if a heading is in the link or around it. */
export function headingOf(link: Link): HTMLElement | null {
  return link.querySelector<HTMLElement>(HEADING) ?? (link.closest(HEADING) && link);
}

// biome-ignore lint/performance/useDomNodeTextContent: a link may hold styles and hidden text.
const shownText = (element: HTMLElement) => element.innerText;

export function titleOf(link: Link): string {
  const holder = headingOf(link) ?? link;
  const address = holder.querySelector("cite");
  const title = shownText(holder)
    .replace(address ? shownText(address) : "", "")
    .replace(/\s+/g, " ");
  return title.trim().slice(0, MAX_TITLE_LENGTH);
}

/** The title link of each result, in the page's order and without adverts. */
export function resultLinks(): Link[] {
  const outward = allLinks().filter(
    (link) => leadsOut(link) && !link.closest(MARGIN) && link.checkVisibility() && titleOf(link),
  );
  // Titles are headings on most engines, and stand with their address on others. Else any link is.
  const titles =
    [outward.filter(headingOf), outward.filter((link) => link.querySelector("cite"))].find(
      (links) => links.length > 1,
    ) ?? outward;
  const adverts = labelledAdverts(outward, titles);
  const results: Link[][] = [];
  for (const link of titles.filter((one) => !adverts.has(one) && !isAdvert(addressOf(one)))) {
    const last = results.at(-1);
    if (last?.[0] && isSameResult(last[0], link)) last.push(link);
    else results.push([link]);
  }
  return results.flatMap((links) => bestTitle(links) ?? []);
}

/** For neighbouring links. Two results may lead to one page, each with its own heading or item. */
function isSameResult(one: Link, next: Link): boolean {
  return (
    one.href === next.href &&
    !(headingOf(one) && headingOf(next)) &&
    one.closest(ITEM) === next.closest(ITEM)
  );
}

/** A hidden link's alias is its title on this page of results, unless another link has it too. */
export function linkDescriber(): (link: Link) => ResultLink {
  const hidden = allLinks().filter((link) => hidesDestination(link.href, location.href));
  const namesakes = Map.groupBy(hidden, titleOf);
  return (link) => {
    const [url, title] = [addressOf(link), titleOf(link)];
    const isUnique = namesakes.get(title)?.every((other) => addressOf(other) === url);
    return { url, title, alias: isUnique ? `${pageOf(location.href)} ${title}` : undefined };
  };
}

/** A result links its icon, its address and its title. The title is a heading, or the longest. */
export function bestTitle(links: Link[]): Link | undefined {
  const visible = links.filter((link) => link.checkVisibility());
  return (
    visible.find(headingOf) ?? visible.sort((one, other) => other.text.length - one.text.length)[0]
  );
}

function leadsOut(link: Link): boolean {
  const url = addressOf(link);
  if (!isWeb(url) || !URL.canParse(url)) return false;
  return isAdvert(url) || hidesDestination(url, location.href) || !isEnginePage(url, location.href);
}
