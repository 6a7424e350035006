// Finds the links to the other pages of the article.

import { cue } from "../language/index.ts";
import { pageOf } from "../shared/address.ts";
import { differInNumberOnly } from "../shared/pagination.ts";

const MAX_PAGES = 20;
const MAX_ADDRESS_LENGTH = 500;
const ARROWS = /[\s<>«»‹›←→＜＞≪≫▶◀]/g;
const NUMBER = cue("pageNumber", (words) => `^${words}$`);
const TURNS_PAGE = cue("turnsPage", (words) => `^${words}`);
const GOES_ON = cue("goesOn", (words) => `^(${words}|\\d{1,2}|)$`);
const RELATED = ":is(a, link):is([rel~=next], [rel~=prev])[href]";

/** Blogs use rel=next for the next post too, so the address or the label must agree with it. */
export function otherPages(): string[] {
  const here = pageOf(location.href);
  const related = new Set(
    [...document.querySelectorAll<HTMLAnchorElement>(RELATED)].map(({ href }) => href),
  );
  const isPage = ({ href, localName, textContent }: HTMLAnchorElement) => {
    if (typeof href !== "string" || !href.startsWith(`${location.origin}/`)) return false;
    const label = textContent.replace(ARROWS, "");
    if (TURNS_PAGE.test(label)) return true;
    if (related.has(href) && localName === "a" && GOES_ON.test(label)) return true;
    return (related.has(href) || NUMBER.test(label)) && differInNumberOnly(here, href);
  };
  const links = [...document.querySelectorAll<HTMLAnchorElement>(`a[href], ${RELATED}`)];
  return [...new Set(links.filter(isPage).map(({ href }) => pageOf(href)))]
    .filter((url) => url !== here && url.length <= MAX_ADDRESS_LENGTH)
    .slice(0, MAX_PAGES);
}
