// Which addresses are searches, and for what. Engines are known by address, never by markup.

import { bytesOf, carriedAddress, isWeb, pathOf, siteOf } from "../shared/address.ts";
import { isOff, type Settings } from "../shared/settings.ts";
import { PLACEHOLDER, queryAt } from "./added-engines.ts";
import { GOOGLE_HOSTS } from "./google-hosts.ts";

interface Engine {
  name: string;
  /** Matched exactly, with or without "www.". */
  hosts: string[];
  /** Left out for a host that serves nothing but searches. */
  paths?: string[];
  parameters: [string, ...string[]];
  /** The parameter that names the query's encoding. */
  encodingParameter?: string;
  /** It may take the query by POST, which leaves it out of the address. */
  posts?: true;
  /** The paths of its pages that count a click and then go on to the result. */
  redirectors?: string[];
  /** A host of its own that does nothing else. */
  redirectingHost?: string;
  /** Its search of the whole web, where some of its hosts search only themselves. */
  web?: string;
  /** Domains of its own pages and copies, where those are more or fewer than `hosts`. */
  own?: string[];
}

export const ENGINES: Engine[] = [
  {
    name: "Google",
    hosts: GOOGLE_HOSTS,
    paths: ["/search"],
    parameters: ["q", "as_q"],
    redirectors: ["/url", "/goto", "/aclk"],
    own: [...GOOGLE_HOSTS, "googleusercontent.com", "translate.goog", "about.google"],
  },
  {
    name: "Yahoo! JAPAN",
    hosts: ["search", "news", "chiebukuro"].map((sub) => `${sub}.yahoo.co.jp`),
    paths: ["/search", "/image/search", "/video/search", "/realtime/search"],
    parameters: ["p"],
    encodingParameter: "ei",
    web: `https://search.yahoo.co.jp/search?p=${PLACEHOLDER}`,
    own: ["search.yahoo.co.jp", "cache.yahoofs.jp", "yahoo-net.jp", "lycorp.co.jp"],
  },
  {
    name: "Yahoo",
    hosts: ["", "au.", "ca.", "in.", "nz.", "ph.", "sg.", "uk.", "us."].map(
      (sub) => `${sub}search.yahoo.com`,
    ),
    parameters: ["p"],
    redirectingHost: "r.search.yahoo.com",
    web: `https://search.yahoo.com/search?p=${PLACEHOLDER}`,
    own: ["search.yahoo.com", "help.yahoo.com", "legal.yahoo.com", "bingj.com"],
  },
  {
    name: "Bing",
    hosts: ["", "cn.", "www2.", "www4.", "global."].map((sub) => `${sub}bing.com`),
    paths: ["/search", "/news/search", "/images/search", "/videos/search"],
    parameters: ["q"],
    redirectors: ["/ck/a", "/aclick", "/aclk"],
    own: ["bing.com", "bingj.com", "go.microsoft.com"],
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
    own: ["brave.com"],
    paths: ["/search", "/news", "/images", "/videos"],
    parameters: ["q"],
  },
  {
    name: "Ecosia",
    hosts: ["ecosia.org"],
    paths: ["/search", "/news", "/images", "/videos"],
    parameters: ["q"],
  },
  {
    name: "Kagi",
    hosts: ["kagi.com"],
    paths: ["/search", "/html/search", "/news", "/images", "/videos"],
    parameters: ["q"],
  },
  {
    name: "Startpage",
    hosts: ["startpage.com", "eu.startpage.com"],
    paths: ["/sp/search", "/do/search", "/do/dsearch", "/do/asearch", "/search"],
    parameters: ["query", "q"],
    posts: true,
  },
  {
    name: "Rakuten",
    hosts: ["websearch.rakuten.co.jp"],
    parameters: ["qt"],
  },
  {
    name: "docomo",
    hosts: ["service.smt.docomo.ne.jp"],
    paths: ["/portal/search/web/result.html"],
    parameters: ["q"],
  },
  {
    name: "BIGLOBE",
    hosts: ["cgi.search.biglobe.ne.jp"],
    parameters: ["q"],
  },
  { name: "au", hosts: ["search.auone.jp"], parameters: ["q"] },
  { name: "@nifty", hosts: ["search.nifty.com"], parameters: ["q"] },
];

/** What engines that list no `redirectors` usually call them. */
const USUAL_REDIRECTOR = /^\/(url|goto|redirect|click|link|out|rd?)$/;

/** In UTF-16 units. */
export const MAX_QUERY_LENGTH = 500;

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
  for (const { parameters, encodingParameter } of enginesAt(url, settings)) {
    const encoding = encodingParameter && searchParams.get(encodingParameter);
    for (const name of parameters) {
      const query = tidyQuery(
        (encoding && decoded(url, name, encoding)) || searchParams.get(name) || "",
      );
      if (query) return { query, engine: `${origin}${pathname}?${name}=${PLACEHOLDER}` };
    }
  }
  for (const engine of isOff(settings, url) ? [] : settings.addedEngines) {
    const query = tidyQuery(queryAt(url, engine) ?? "");
    if (query) return { query, engine };
  }
  return null;
}

/** The name of the search box that holds the query, where this may be the reply to a POST. */
export function searchBoxAt(url: string, settings: Settings): string | undefined {
  return enginesAt(url, settings).find((engine) => engine.posts)?.parameters[0];
}

/** One that is not listed is on the host that was searched, and carries an address or has a usual path. */
export function isRedirector(url: string, searched: string | null): boolean {
  const [site, path] = [siteOf(url), pathOf(url)];
  const carriesAddress = carriedAddress(url) !== undefined;
  return (
    ((carriesAddress || USUAL_REDIRECTOR.test(path)) &&
      searched !== null &&
      siteOf(searched) === site &&
      pathOf(searched) !== path) ||
    ENGINES.some(
      ({ hosts, redirectors, redirectingHost }) =>
        site === redirectingHost || (hosts.includes(site) && redirectors?.includes(path)),
    )
  );
}

/** Whether the address belongs to the engine that was searched. */
export function isEnginePage(url: string, searched: string): boolean {
  const site = siteOf(searched);
  const engine = ENGINES.find(({ hosts }) => hosts.includes(site));
  const [host, domains] = [`.${siteOf(url)}`, engine?.own ?? engine?.hosts ?? [site]];
  return domains.some((domain) => host.endsWith(`.${domain}`));
}

function enginesAt(url: string, settings: Settings): Engine[] {
  if (isOff(settings, url)) return [];
  const [site, path] = [siteOf(url), pathOf(url)];
  return ENGINES.filter(
    ({ name, hosts, paths }) =>
      !settings.offEngines.includes(name) &&
      hosts.includes(site) &&
      (paths?.includes(path) ?? true),
  );
}

/** `URLSearchParams` knows only UTF-8. */
function decoded(url: string, parameter: string, encoding: string): string | undefined {
  const pair = new URL(url).search
    .slice(1)
    .split("&")
    .find((part) => part.startsWith(`${parameter}=`));
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(
      bytesOf(pair?.slice(parameter.length + 1) ?? ""),
    );
  } catch {
    return undefined;
  }
}

/** The same engine's search of the whole web, in place of its news, images or videos. */
export function webSearchOf(engine: string): string {
  const { web, paths } = ENGINES.find(({ hosts }) => hosts.includes(siteOf(engine))) ?? {};
  const { origin, pathname, search } = new URL(engine);
  return (
    web ?? (paths && /news|images|videos/.test(pathname) ? origin + paths[0] + search : engine)
  );
}

export function searchUrl(engine: string | null, query: string): string {
  const address = engine ?? `https://www.google.com/search?q=${PLACEHOLDER}`;
  return address.replace(PLACEHOLDER, encodeURIComponent(query));
}
