// What addresses say about the pages of one article.

import { pageOf } from "./address.ts";

const PAGE_PARAMETER = /^(page|paged|pg|pn|page_?no|page_?num)$/i;
const TRACKING_PARAMETER = /^(utm_.*|gclid|yclid|msclkid|srsltid|ref|from)$/;
const ENDING = /(\/index)?(\.(s?html?|php|aspx?))?\/?$/;
const NAMED_NUMBER = /[/_-]page[/_-]?\d{1,3}$/;
/** It may as well number the articles of a site, so it takes another sign to count. */
const BARE_NUMBER = /([/_-]p?|\?p=|&p=)\d{1,2}$/;

/** The address without a number that is named as a page's, and without what tracks the reader. */
function articleOf(url: string): string {
  const { host, pathname, searchParams, hash } = new URL(pageOf(url));
  const parameters = [...searchParams]
    .filter(([name]) => !PAGE_PARAMETER.test(name) && !TRACKING_PARAMETER.test(name))
    .map(([name, value], index) => `${index === 0 ? "?" : "&"}${name}=${value}`);
  return host + pathname.replace(ENDING, "").replace(NAMED_NUMBER, "") + parameters.join("") + hash;
}

/** Whether `url` is the article's address, with or without a page number. */
export function isPageOf(article: string, url: string): boolean {
  const [first, other] = [articleOf(article), articleOf(url)];
  return first === other || (first.includes("/") && first === other.replace(BARE_NUMBER, ""));
}

export function differInNumberOnly(one: string, other: string): boolean {
  return articleOf(one).replace(BARE_NUMBER, "") === articleOf(other).replace(BARE_NUMBER, "");
}
