// What an address says about a page.

const PRIVATE_NAME =
  /^[^.]+$|\.(localhost|local|localdomain|internal|intranet|lan|home|corp|private|setup|home\.arpa|fritz\.box|ts\.net)$/;
/** Public services whose names resolve to loopback, or to any address that is spelt in them. */
const WILDCARD_DNS = /(^|\.)(nip\.io|sslip\.io|xip\.io|localtest\.me|lvh\.me)$/;
/** Loopback, RFC 1918, link-local, carrier-grade NAT (which VPNs use too), reserved and multicast. */
const PRIVATE_IPV4 =
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.0\.0|198\.1[89]|22[4-9]|2[3-5]\d)(\.\d+)+$/;

export function isWeb(url: string | undefined): url is string {
  return url !== undefined && /^https?:/.test(url);
}

/** A name with no dot counts as private, and so does every IPv6 address. */
export function isPrivate(url: string): boolean {
  const host = hostOf(url);
  return [PRIVATE_NAME, WILDCARD_DNS, PRIVATE_IPV4].some((pattern) => pattern.test(host));
}

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/\.+$/, "");
}

export function siteOf(url: string): string {
  return hostOf(url).replace(/^www\./, "");
}

/** Without a closing slash. */
export function pathOf(url: string): string {
  return new URL(url).pathname.replace(/(?<=.)\/$/, "");
}

/** The first web address among the parameters, which a Firefox content script cannot iterate. */
export function carriedAddress(url: string): string | undefined {
  const values: string[] = [];
  new URL(url).searchParams.forEach((value) => {
    values.push(value);
  });
  return values.find(isWeb);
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

/** Escapes the non-ASCII bytes of an address that came as one character for each byte. */
export function percentEncoded(bytes: string): string {
  return bytes.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** The bytes that a parameter's escapes stand for. `URLSearchParams` reads them only as UTF-8. */
export function bytesOf(escaped: string): Uint8Array {
  const units = escaped.replaceAll("+", " ").match(/%[\da-f]{2}|./gi) ?? [];
  return Uint8Array.from(units, (unit) =>
    unit.length > 1 ? Number.parseInt(unit.slice(1), 16) : unit.charCodeAt(0),
  );
}

/** People paste whole addresses, and type with the input method still on. A bare name is no address. */
export function siteFrom(typed: string): string | null {
  const address = `http://${typed.normalize("NFKC").replace(/^(\w+:\/\/|\*?\.)/, "")}`;
  const site = URL.canParse(address) ? siteOf(address) : "";
  return /^[\w-]+(\.[\w-]+)+$/.test(site) ? site : null;
}
