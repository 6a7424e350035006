// Where a result's link leads, seen through the engines' click-tracking addresses.

import { carriedAddress, isWeb, pageOf, percentEncoded } from "../shared/address.ts";
import { isAdvert } from "./adverts.ts";
import { isRedirector } from "./engines.ts";

/** Google's, DuckDuckGo's and Bing's names for the destination. `q` may be the query instead. */
const USUAL_NAMES = ["url", "uddg", "u", "q"];
/** Yahoo has it in the path. */
const IN_PATH = /(?<=\/)RU=[^/]+/;

/**
 * The link itself, if it is direct, is an advert or hides its destination.
 * `engine` is any address on the engine that was searched.
 */
export function destinationOf(link: string, engine: string | null): string {
  if (!isWeb(link) || !URL.canParse(link)) return link;
  if (!isRedirector(link, engine) || isAdvert(link)) return pageOf(link);
  const { searchParams, pathname } = new URL(link);
  const inPath = new URLSearchParams(IN_PATH.exec(pathname)?.[0]).get("RU");
  const usual = [inPath, ...USUAL_NAMES.map((name) => searchParams.get(name))].map((value) =>
    decoded(value ?? ""),
  );
  // A path alone leads to another of the engine's pages.
  const carried =
    usual.find((value) => value.startsWith("/") || isWeb(value)) ?? carriedAddress(link);
  const destination = carried && URL.parse(carried, link)?.href;
  return destination && destination !== link ? destinationOf(destination, engine) : pageOf(link);
}

/** Whether only the engine can say where the link leads. */
export function hidesDestination(link: string, engine: string | null): boolean {
  const address = destinationOf(link, engine);
  return isWeb(address) && URL.canParse(address) && isRedirector(address, engine);
}

/** Bing writes "a1", then URL-safe Base64. */
function decoded(value: string): string {
  if (!value.startsWith("a1")) return value;
  try {
    const bytes = atob(value.slice(2).replaceAll("-", "+").replaceAll("_", "/"));
    return percentEncoded(bytes);
  } catch {
    return value;
  }
}
