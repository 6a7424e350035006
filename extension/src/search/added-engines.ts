// Engines that the reader adds, each kept as its address with %s in place of the query.

import { isWeb, pathOf, siteOf } from "../shared/address.ts";

export const PLACEHOLDER = "%s";
const USUAL_NAMES = /^(q|query|p|qt|s|k|kw|mt|wd|text|term|word|search(_?query)?|keywords?)$/i;
const JAPANESE = /[\u3000-\u9fff]/;
/** In a path: the part after "search", or else one that is escaped. */
const QUERY_SEGMENT = /(?<=\/search\/)[^/]+(?=\/?$)|[^/]*%[\da-f]{2}[^/]*/i;

/** The parameters after ? and those after #, each with the part of the address that leads to it. */
function parametersOf(url: string): [lead: string, name: string, value: string][] {
  const { search, hash } = new URL(url);
  const route = hash.slice(0, hash.indexOf("?") + 1 || 1);
  const inPart = (lead: string, part: string) =>
    [...new URLSearchParams(part)].map(([name, value]): [string, string, string] => [
      lead,
      name,
      value,
    ]);
  return [...inPart("?", search), ...inPart(route, hash.slice(route.length))];
}

/** The path, and a single-page application's route. */
function routeOf(url: string): string {
  return pathOf(url) + new URL(url).hash.replace(/^#(?![/!]).*|\?.*/, "");
}

/** From such an address, or from that of a real search, whose words are not kept. */
export function engineFrom(typed: string): string | null {
  const address = typed.normalize("NFKC").replace(/^(?!\w+:\/\/)/, "https://");
  if (!isWeb(address) || !URL.canParse(address)) return null;
  const { origin, pathname } = new URL(address);
  if (routeOf(address).includes(PLACEHOLDER)) return origin + routeOf(address);
  const parameters = parametersOf(address);
  const parameter =
    parameters.find(([, , value]) => value === PLACEHOLDER) ??
    parameters.find(([, , value]) => JAPANESE.test(value)) ??
    parameters.find(([, name, value]) => value && USUAL_NAMES.test(name));
  if (parameter) return `${origin}${pathname}${parameter[0]}${parameter[1]}=${PLACEHOLDER}`;
  const route = routeOf(address);
  return QUERY_SEGMENT.test(route) ? origin + route.replace(QUERY_SEGMENT, PLACEHOLDER) : null;
}

/** What stands in the address where the engine has its placeholder. */
export function queryAt(url: string, engine: string): string | undefined {
  if (siteOf(url) !== siteOf(engine)) return undefined;
  const [lead, name] = parametersOf(engine).find(([, , value]) => value === PLACEHOLDER) ?? [];
  if (name) {
    const found = parametersOf(url).find((other) => other[0] === lead && other[1] === name);
    return pathOf(url) === pathOf(engine) ? found?.[2] : undefined;
  }
  const [before = "", after = ""] = routeOf(engine).split(PLACEHOLDER);
  const route = routeOf(url);
  const segment = route.slice(before.length, route.length - after.length);
  if (before + segment + after !== route || segment.includes("/")) return undefined;
  return new URLSearchParams(`q=${segment.replaceAll("&", "%26")}`).get("q") ?? undefined;
}
