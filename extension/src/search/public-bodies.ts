// The same search, among the sites of public bodies.

/** A second limit to a site would leave no results. */
const SITE_LIMIT = /(^|\s)(OR\s+)?\(?site:\S+/g;

/** Bing needs the brackets, and Google ignores them. */
export function amongPublicBodies(query: string, domains: string[]): string {
  const sites = domains.map((domain) => `site:${domain}`).join(" OR ");
  return `${query.replace(SITE_LIMIT, "").trim()} (${sites})`;
}
