// Adverts, as their addresses show. Requesting one would count as a click that someone pays for.

import { isUnder, pathOf } from "../shared/address.ts";

/** The large affiliate networks. */
export const AFFILIATE_HOSTS = [
  "px.a8.net",
  "af.moshimo.com",
  "ck.jp.ap.valuecommerce.com",
  "hb.afl.rakuten.co.jp",
  "h.accesstrade.net",
  "t.afi-b.com",
  "anrdoezrs.net",
  "awin1.com",
  "click.linksynergy.com",
  "go.redirectingat.com",
  "go.skimresources.com",
  "hop.clickbank.net",
  "shareasale.com",
];

const ADVERT_HOSTS = [
  ...AFFILIATE_HOSTS,
  "adsensecustomsearchads.com",
  "adservice.google.com",
  "ads.yahoo.co.jp",
  "amazon-adsystem.com",
  "bat.bing.com",
  "criteo.com",
  "dartsearch.net",
  "doubleclick.net",
  "googleadservices.com",
  "googlesyndication.com",
  "im.c.yimg.jp",
  "listing.yahoo.co.jp",
  "outbrain.com",
  "r.bing.com",
  "r.msn.com",
  "syndicatedsearch.goog",
  "taboola.com",
];

/** The click counters of Google, Bing, Yahoo, DuckDuckGo and Brave, which portals use too. */
const ADVERT_PATH = /^\/(aclk|aclick|cbclk.*|pagead\/.*|y\.js|a\/redirect)$/;
/** What an engine adds to the advertiser's own address. */
const CLICK_IDS = ["gclid", "gbraid", "wbraid", "gad_source", "dclid", "msclkid", "yclid"];

export function isAdvert(url: string): boolean {
  const { searchParams } = new URL(url);
  return (
    ADVERT_HOSTS.some((host) => isUnder(host, url)) ||
    ADVERT_PATH.test(pathOf(url)) ||
    CLICK_IDS.some((name) => searchParams.has(name))
  );
}
