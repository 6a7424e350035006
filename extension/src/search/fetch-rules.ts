// Which addresses a check of the results may request. Every redirect is judged by the same rules.

import { isPrivate, isWeb } from "../shared/address.ts";
import type { NotChecked } from "../shared/results.ts";
import { isOff, type Settings } from "../shared/settings.ts";
import { isAdvert } from "./adverts.ts";
import { isApplication } from "./applications.ts";
import { destinationOf, hidesDestination } from "./destination.ts";
import { isEnginePage, type Search, searchAt } from "./engines.ts";
import { parametersWithQuery } from "./query-in-address.ts";

/** These only tell a site where its visitor came from. */
const TRACKING = /^(utm_\w+|srsltid)=/;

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
  const { href, hash, search } = address;
  if (isAdvert(href)) return { why: "advert" };
  if (isPrivate(href)) return { why: "private" };
  if (isOff(settings, href)) return { why: "off" };
  const isHidden = hidesDestination(href, engine);
  if (!isHidden) {
    if (isEnginePage(href, engine) || searchAt(href, settings)) return { why: "engine" };
    if (isApplication(href)) return { why: "not_public" };
  }
  // The server never sees a route such as #/posts/7, and would send the front page.
  if (hash.length > "#/".length) return { why: "needs_scripts" };
  // Parameters keep their spelling, which `URLSearchParams` would change.
  const parameters = search.slice(1).split("&");
  const needed = parameters.filter((parameter) => !TRACKING.test(parameter));
  const telling = parametersWithQuery(needed, query);
  // Without such a parameter, a site might serve another page.
  if (telling.length > 0 && !isHidden) return { why: "has_query" };
  address.search = needed.filter((parameter) => !telling.includes(parameter)).join("&");
  address.hash = "";
  return { url: address.href };
}
