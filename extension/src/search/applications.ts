// Addresses of applications, which hold the reader's own mail, files and account.

import { isUnder, siteOf } from "../shared/address.ts";
import { GOOGLE_HOSTS } from "./google-hosts.ts";

const words = (list: string) => list.trim().split(/\s+/);

/**
 * A search page links to its company's applications beside the results, and no list of those stays
 * complete. So all of a company's domains count as applications, but for the subdomains that publish.
 */
const COMPANIES = [
  {
    domains: GOOGLE_HOSTS,
    publishing: words("artsandculture books cloud developers patents policies sites support"),
  },
  {
    domains: ["yahoo.co.jp"],
    publishing:
      words(`about article auctions carview chiebukuro crisis emg finance kids kurashi loco
      medical news realestate sdgs shopping sports transit travel weather`),
  },
  {
    domains: words(`bing.com cloud.microsoft copilot.microsoft.com live.com microsoftonline.com
      office.com office365.com outlook.com sharepoint.com`),
    publishing: ["blogs", "support"],
  },
  {
    domains: words(`duck.ai duckduckgo.com ecosia.org kagi.com search.brave.com startmail.com
      startpage.com`),
    publishing: ["blog", "help", "support"],
  },
];

const APPLICATION_HOST = /^((web)?mail|login|signin|auth|sso|accounts?|mypage|console)\d*\..+\./;

export function isApplication(url: string): boolean {
  return (
    APPLICATION_HOST.test(siteOf(url)) ||
    COMPANIES.some(({ domains, publishing }) =>
      domains.some(
        (domain) =>
          isUnder(domain, url) && !publishing.some((name) => isUnder(`${name}.${domain}`, url)),
      ),
    )
  );
}
