// What an address says about a page.

const PRIVATE_NAME =
  /^[^.]+$|\.(localhost|local|localdomain|internal|intranet|lan|home|corp|private|home\.arpa)$/;
/** Loopback, RFC 1918, link-local and carrier-grade NAT, which VPNs use too. */
const PRIVATE_IPV4 =
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;

export function isWeb(url: string | undefined): url is string {
  return url !== undefined && /^https?:/.test(url);
}

/** A name with no dot counts as private, and so does every IPv6 address. */
export function isPrivate(url: string): boolean {
  const host = hostOf(url);
  return PRIVATE_NAME.test(host) || PRIVATE_IPV4.test(host);
}

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/\.$/, "");
}

export function siteOf(url: string): string {
  return hostOf(url).replace(/^www\./, "");
}

/** Without a closing slash. */
export function pathOf(url: string): string {
  return new URL(url).pathname.replace(/(?<=.)\/$/, "");
}

/** Whether the address is on this site or one of its subdomains. */
export function isUnder(site: string, url: string): boolean {
  return `.${siteOf(url)}`.endsWith(`.${site}`);
}

/** The address without its fragment, unless that is a single-page application's route. */
export function pageOf(url: string): string {
  return url.replace(/#(?![/!]).*/, "");
}

export function samePath(one: string, other: string): boolean {
  return pageOf(one).replace(/\?[^#]*/, "") === pageOf(other).replace(/\?[^#]*/, "");
}

/** People paste whole addresses, and type with the input method still on. 楽天 is no address. */
export function siteFrom(typed: string): string | null {
  const address = `http://${typed.normalize("NFKC").replace(/^(\w+:\/\/|\*?\.)/, "")}`;
  const site = URL.canParse(address) ? siteOf(address) : "";
  return /^[\w-]+(\.[\w-]+)+$/.test(site) ? site : null;
}
