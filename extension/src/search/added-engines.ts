// Engines that the reader adds, each kept as its address with %s in place of the query.

import { isWeb, pathOf, siteOf } from "../shared/address.ts";

export const PLACEHOLDER = "%s";
const SURE_NAME = /^(q|query)$/i;
const USUAL_NAME =
  /^(p|qt|s|k|kw|key|mt|w|wd|text|terms?|(key)?words?|search(_?(query|words?|terms?|text))?)$/i;
const SEARCH_PAGE = /\b(search|find|kensaku)/i;
/** In a path after "search": the part that is escaped, or else the only one. */
const QUERY_SEGMENT = /(?<=\/search\/(.*\/)?)[^/]*%[\da-f]{2}[^/]*|(?<=\/search\/)[^/]+(?=\/?$)/i;
/** A new search starts on its first page. */
const PAGE_NUMBER = /^(p|page|paged|start|offset|first)=\d+$/i;

interface Parameter {
  /** The part of the address that leads to it: "?", "#" or a route. */
  lead: string;
  name: string;
  value: string;
  /** As it is spelt in the address. */
  text: string;
}

/** The parameters after ? and those after #. */
function parametersOf(url: string): Parameter[] {
  const { search, hash } = new URL(url);
  const route = hash.slice(0, hash.indexOf("?") + 1 || 1);
  const inPart = (lead: string, part: string) =>
    part
      .split("&")
      .flatMap((text) =>
        [...new URLSearchParams(text)].map(([name, value]) => ({ lead, name, value, text })),
      );
  return [...inPart("?", search.slice(1)), ...inPart(route, hash.slice(route.length))];
}

/** The path, and a single-page application's route. */
function routeOf(url: string): string {
  return pathOf(url) + new URL(url).hash.replace(/^#(?![/!]).*|\?.*/, "");
}

/**
 * From such an address, or from that of a real search, whose words are not kept. An address that
 * does not name its query as one may be an article's, and is refused.
 */
export function engineFrom(typed: string): string | null {
  const address = typed.normalize("NFKC").replace(/^(?!\w+:\/\/)/, "https://");
  if (!isWeb(address) || !URL.canParse(address)) return null;
  const { origin, pathname } = new URL(address);
  if (routeOf(address).includes(PLACEHOLDER)) return origin + routeOf(address);
  const parameters = parametersOf(address);
  const query =
    parameters.find(({ value }) => value === PLACEHOLDER) ??
    queryAmong(parameters, origin + pathname);
  if (query) return origin + pathname + withPlaceholder(parameters, query);
  const route = routeOf(address);
  return QUERY_SEGMENT.test(route) ? origin + route.replace(QUERY_SEGMENT, PLACEHOLDER) : null;
}

/** The only parameter that can be the query. A number cannot: ?p=123 is an article. */
function queryAmong(parameters: Parameter[], page: string): Parameter | undefined {
  const worded = parameters.filter(({ value }) => /\p{L}/u.test(value));
  const [first, ...rivals] =
    [
      worded.filter(({ name }) => SURE_NAME.test(name)),
      worded.filter(({ name }) => USUAL_NAME.test(name)),
      SEARCH_PAGE.test(page) && !QUERY_SEGMENT.test(page) ? worded : [],
    ].find((candidates) => candidates.length > 0) ?? [];
  return rivals.every(({ value }) => value === first?.value) ? first : undefined;
}

/** The other parameters may choose what is searched, so they stay, unless they repeat the query. */
function withPlaceholder(parameters: Parameter[], query: Parameter): string {
  const words = query.value.toLowerCase().split(/\s+/).filter(Boolean);
  // Some engines add the letters that had been typed when a suggestion was picked.
  const repeats = (value: string) =>
    value !== "" && words.some((word) => value.includes(word) || word.startsWith(value));
  const kept = parameters.filter(
    (one) => one === query || !(repeats(one.value.toLowerCase()) || PAGE_NUMBER.test(one.text)),
  );
  const spelt = (one: Parameter) => (one === query ? `${one.name}=${PLACEHOLDER}` : one.text);
  const part = (lead: string) => {
    const texts = kept.filter((one) => one.lead === lead).map(spelt);
    return texts.length > 0 ? lead + texts.join("&") : "";
  };
  return part("?") + (query.lead === "?" ? "" : part(query.lead));
}

/** What stands in the address where the engine has its placeholder. */
export function queryAt(url: string, engine: string): string | undefined {
  if (siteOf(url) !== siteOf(engine)) return undefined;
  const { lead, name } = parametersOf(engine).find(({ value }) => value === PLACEHOLDER) ?? {};
  if (name) {
    const found = parametersOf(url).find((other) => other.lead === lead && other.name === name);
    return pathOf(url) === pathOf(engine) ? found?.value : undefined;
  }
  const [before = "", after = ""] = routeOf(engine).split(PLACEHOLDER);
  const route = routeOf(url);
  const segment = route.slice(before.length, route.length - after.length);
  if (before + segment + after !== route || segment.includes("/")) return undefined;
  return new URLSearchParams(`q=${segment.replaceAll("&", "%26")}`).get("q") ?? undefined;
}
