// The same search, among the sites of Japan's national and local public bodies.

/** Bing needs the brackets, and Google ignores them. */
const PUBLIC_SITES = "(site:go.jp OR site:lg.jp)";
/** A second limit to a site would leave no results. */
const SITE_LIMIT = /(^|\s)(OR\s+)?\(?site:\S+/g;

export function amongPublicBodies(query: string): string {
  return `${query.replace(SITE_LIMIT, "").trim()} ${PUBLIC_SITES}`;
}
