// Which addresses a check of the results may request. Every redirect is judged by the same rules.

import { isPrivate, isWeb } from "../shared/address.ts";
import type { NotChecked } from "../shared/results.ts";
import { isOff, type Settings } from "../shared/settings.ts";
import { isAdvert } from "./adverts.ts";
import { isApplication } from "./applications.ts";
import { destinationOf } from "./destination.ts";
import { isEnginePage, isRedirector, type Search, searchAt } from "./engines.ts";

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
  const hidesDestination = isRedirector(href, engine);
  if (!hidesDestination) {
    if (isEnginePage(href, engine) || searchAt(href, settings)) return { why: "engine" };
    if (isApplication(href)) return { why: "not_public" };
  }
  // The server never sees a route such as #/posts/7, and would send the front page.
  if (hash.length > "#/".length) return { why: "needs_scripts" };
  // Parameters keep their spelling, which `URLSearchParams` would change.
  const parameters = search.slice(1).split("&");
  const needed = parameters.filter((parameter) => !TRACKING.test(parameter));
  const harmless = needed.filter((parameter) => !holdsQuery(parameter, query));
  // Without such a parameter, a site might serve another page.
  if (harmless.length < needed.length && !hidesDestination) return { why: "has_query" };
  address.search = harmless.join("&");
  address.hash = "";
  return { url: address.href };
}

/** A parameter may hold a whole address, such as the search page's, which is escaped once more. */
function holdsQuery(parameter: string, query: string): boolean {
  const unescaped = (text: string) => [...new URLSearchParams(text)].flat().join(" ");
  const value = unescaped(parameter.replace(/^[\w-]*=/, "="));
  // Latin words count only whole, since any long token has some short word in it.
  const fold = (text: string) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\w-]+/g, "<$&>");
  const text = fold(`${value} ${unescaped(value)}`);
  return fold(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
