// What addresses say about the pages of one article.

import { pageOf, samePath } from "./address.ts";

const PAGE_PARAMETER = /^(page|paged|pg|pn|page_?no|page_?num)$/i;
const TRACKING_PARAMETER = /^(utm_.*|gclid|yclid|msclkid|srsltid|ref|from)$/;
const ENDING = /(\/index)?(\.(s?html?|php|aspx?))?\/?$/;
const NAMED_NUMBER = /[/_-]page[/_-]?\d{1,3}$/;
/** It may as well number the articles of a site, so it takes another sign to count. */
const BARE_NUMBER = /([/_-]p?|\?p=|&p=)\d{1,2}$/;

/** As [name, value]. A Firefox content script cannot iterate `searchParams`. */
function parametersOf(url: string): [string, string][] {
  const all: [string, string][] = [];
  new URL(url).searchParams.forEach((value, name) => {
    all.push([name, value]);
  });
  return all.filter(([name]) => !PAGE_PARAMETER.test(name) && !TRACKING_PARAMETER.test(name));
}

/** The address without a number that is named as a page's, and without what tracks the reader. */
function articleOf(url: string): string {
  const { host, pathname, hash } = new URL(pageOf(url));
  const parameters = parametersOf(url).map(
    ([name, value], index) => `${index === 0 ? "?" : "&"}${name}=${value}`,
  );
  return host + pathname.replace(ENDING, "").replace(NAMED_NUMBER, "") + parameters.join("") + hash;
}

/** Whether `url` is the article's address, with or without a page number. */
export function isPageOf(article: string, url: string): boolean {
  const [first, other] = [articleOf(article), articleOf(url)];
  return first === other || (first.includes("/") && first === other.replace(BARE_NUMBER, ""));
}

/** For a page that rewrites its own address, where a parameter that comes or goes changes nothing. */
export function isSameArticle(article: string, url: string): boolean {
  const values = new Map(parametersOf(url));
  const agrees = parametersOf(article).every(
    ([name, value]) => (values.get(name) ?? value) === value,
  );
  return isPageOf(article, url) || (samePath(article, url) && agrees);
}

export function differInNumberOnly(one: string, other: string): boolean {
  return articleOf(one).replace(BARE_NUMBER, "") === articleOf(other).replace(BARE_NUMBER, "");
}
