// Which addresses a check of the results may request. Every redirect is judged by the same rules.

import { isPrivate, isWeb } from "../shared/address.ts";
import type { NotChecked } from "../shared/results.ts";
import { isOff, type Settings } from "../shared/settings.ts";
import { isAdvert } from "./adverts.ts";
import { isApplication } from "./applications.ts";
import { destinationOf } from "./destination.ts";
import { isEnginePage, isRedirector, type Search, searchAt } from "./engines.ts";

/** These only tell a site where its visitor came from. */
const TRACKING = /^(utm_\w+|srsltid)$/;

/** The address to request for a link, or why none may be. */
export function requestFor(
  link: string,
  { query, engine }: Search,
  settings: Settings,
): { url: string } | { why: NotChecked } {
  const address = URL.parse(destinationOf(link, engine));
  if (!address || !isWeb(address.href) || address.username || address.password) {
    return { why: "not_public" };
  }
  const { href, hash, searchParams } = address;
  if (isAdvert(href)) return { why: "advert" };
  if (isPrivate(href)) return { why: "private" };
  if (isOff(settings, href)) return { why: "off" };
  const hidesDestination = isRedirector(href, engine);
  if (!hidesDestination) {
    if (isEnginePage(href, engine) || searchAt(href, settings)) return { why: "engine" };
    if (isApplication(href)) return { why: "not_public" };
  }
  // The server never sees a route such as #/posts/7, and would send the front page.
  if (hash.length > "#/".length) return { why: "needs_scripts" };
  for (const [name, value] of [...searchParams]) {
    const hasQuery = holdsQuery(value, query);
    if (TRACKING.test(name) || (hasQuery && hidesDestination)) searchParams.delete(name);
    // Without this parameter, the site might serve another page.
    else if (hasQuery) return { why: "has_query" };
  }
  address.hash = "";
  return { url: address.href };
}

/** A parameter may hold a whole address, such as the search page's, which is escaped once more. */
function holdsQuery(value: string, query: string): boolean {
  const fold = (text: string) => text.normalize("NFKC").toLowerCase();
  const text = fold(`${value} ${[...new URLSearchParams(value)].join(" ")}`);
  return fold(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
