// Which addresses are searches, and for what. Engines are known by address, never by markup.

import { isWeb, siteOf } from "../shared/address.ts";
import { isOff, type Settings } from "../shared/settings.ts";
import { GOOGLE_HOSTS } from "./google-hosts.ts";

interface Engine {
  name: string;
  /** Matched exactly, with or without "www.". */
  hosts: string[];
  paths: string[];
  parameters: [string, ...string[]];
  /** It may take the query by POST, which leaves it out of the address. */
  posts?: true;
  /** The paths of its pages that count a click and then go on to the result. */
  redirectors?: string[];
}

export const ENGINES: Engine[] = [
  {
    name: "Google",
    hosts: GOOGLE_HOSTS,
    paths: ["/search"],
    parameters: ["q", "as_q"],
    redirectors: ["/url", "/goto", "/aclk"],
  },
  {
    name: "Yahoo! JAPAN",
    hosts: ["search.yahoo.co.jp"],
    paths: ["/search"],
    parameters: ["p"],
  },
  {
    name: "Bing",
    hosts: ["bing.com", "cn.bing.com"],
    paths: ["/search"],
    parameters: ["q"],
    redirectors: ["/ck/a", "/aclick", "/aclk"],
  },
  {
    name: "DuckDuckGo",
    hosts: ["", "html.", "lite.", "safe.", "start.", "noai."].map((sub) => `${sub}duckduckgo.com`),
    paths: ["/", "/html", "/lite"],
    parameters: ["q"],
    posts: true,
    redirectors: ["/l", "/y.js"],
  },
  {
    name: "Brave",
    hosts: ["search.brave.com"],
    paths: ["/search", "/news"],
    parameters: ["q"],
  },
  {
    name: "Ecosia",
    hosts: ["ecosia.org"],
    paths: ["/search", "/news"],
    parameters: ["q"],
  },
  {
    name: "Kagi",
    hosts: ["kagi.com"],
    paths: ["/search", "/html/search"],
    parameters: ["q"],
  },
  {
    name: "Startpage",
    hosts: ["startpage.com", "eu.startpage.com"],
    paths: ["/sp/search", "/do/search", "/do/dsearch", "/do/asearch", "/search"],
    parameters: ["query", "q"],
    posts: true,
  },
];

/** In UTF-16 units. */
export const MAX_QUERY_LENGTH = 500;
const PLACEHOLDER = "%s";

export interface Search {
  query: string;
  /** The same engine's address, with %s in place of the query. */
  engine: string;
}

export function tidyQuery(query: string): string {
  return query.trim().slice(0, MAX_QUERY_LENGTH).toWellFormed();
}

export function searchAt(url: string, settings: Settings): Search | null {
  if (!isWeb(url)) return null;
  const { origin, pathname, searchParams } = new URL(url);
  for (const parameter of enginesAt(url, settings).flatMap((engine) => engine.parameters)) {
    const query = tidyQuery(searchParams.get(parameter) ?? "");
    if (query) return { query, engine: `${origin}${pathname}?${parameter}=${PLACEHOLDER}` };
  }
  return null;
}

/** The name of the search box that holds the query, where this may be the reply to a POST. */
export function searchBoxAt(url: string, settings: Settings): string | undefined {
  return enginesAt(url, settings).find((engine) => engine.posts)?.parameters[0];
}

export function isRedirector(url: string): boolean {
  const [site, path] = [siteOf(url), pathOf(url)];
  return ENGINES.some(
    ({ hosts, redirectors }) => hosts.includes(site) && redirectors?.includes(path),
  );
}

function enginesAt(url: string, settings: Settings): Engine[] {
  if (isOff(settings, url)) return [];
  const [site, path] = [siteOf(url), pathOf(url)];
  return [
    ...ENGINES.filter((engine) => !settings.offEngines.includes(engine.name)),
    ...settings.addedEngines.flatMap((address) => engineFrom(address) ?? []),
  ].filter((engine) => engine.hosts.includes(site) && engine.paths.includes(path));
}

function pathOf(url: string): string {
  return new URL(url).pathname.replace(/(?<=.)\/$/, "");
}

/** An engine from an address such as https://example.org/search?q=%s. */
export function engineFrom(address: string): Engine | null {
  if (!isWeb(address) || !URL.canParse(address)) return null;
  const parameter = [...new URL(address).searchParams].find(([, value]) => value === PLACEHOLDER);
  if (!parameter) return null;
  const site = siteOf(address);
  return { name: site, hosts: [site], paths: [pathOf(address)], parameters: [parameter[0]] };
}

export function searchUrl(engine: string | null, query: string): string {
  const address = engine ?? `https://www.google.com/search?q=${PLACEHOLDER}`;
  return address.replace(PLACEHOLDER, encodeURIComponent(query));
}
