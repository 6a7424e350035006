// The cues of English pages.

import type { Cues } from "./index.ts";

export const english: Cues = {
  letter: /[a-z]/i,
  // Not the dots in a number, a host's name or "Loading...".
  sentenceEnd: /[\p{L}\p{N})][.!?]["”’)]?(\s|$)/u,
  wordiness: 2.4,
  comma: ", ",
  encodings: ["windows-1252"],
  publicDomains: ["gov", "gov.uk", "nhs.uk", "gov.au", "gc.ca", "canada.ca"],

  // An engine labels adverts in the language of its interface, which may be German.
  advertLabel:
    /Ads?|Advertisements?|Promoted|Sponsored( (ad|link|listing|product|result)s?)?|Anzeigen?|Gesponsert/,
  advertTitle:
    /^(Sponsored|Promoted|Gesponsert).{0,20}$|^(Ads?|Sponsored \w+) (related|for|by|from)\b|^(Ad|Advertisements?|Anzeigen?) ?\(\d.*\)$|\bads( ?\(\d.*\))?:?$/,
  // "Advertisement" alone heads a slot beside the article.
  promotionLabel:
    /Sponsored|(Sponsored|Paid|Partner) (article|content|post)|Advertorial|Advertis(ement|ing) feature/,
  disclosure:
    /(?<=\b(contains?|includes?|uses?|are) (some )?)affiliate links|(?<=\b(we( will)?|I( will)?|(?<!you )may) )(earn|receive) (us )?(an? )?(small |affiliate )?commissions?|(?<=\bwe may )(earn|receive) compensation|earn from qualifying purchases/,

  pageCount: /\bpage \d{1,2}( of \d|$| ?[|)–-])/,
  pageNumber: /(page)?\d{1,2}/,
  turnsPage: /(next|prev(ious)?)page/,
  goesOn: /next|prev(ious)?|continue(reading)?/,

  signIn: /\b(log|sign)[-_ ]?(in|on)\b/,
  // "How to log in" only says what a page is about, and "a warning sign in children" not even that.
  signInTitle:
    /(?<!\b(how to|can['’]?t|cannot|unable to|a|early|warning) )\b((log|sign)[- ]?(in|on)|sso)\b(?! (problem|issue)s?\b)/,
  closing: /close|cancel|dismiss|later|skip|not now|no,? thank/,
};
