// What a page declares about itself: its author and dates, paid links, and further pages.

import { cue, cuesOf } from "../language/index.ts";
import { AFFILIATE_HOSTS } from "../search/adverts.ts";
import type { Facts } from "../shared/page-state.ts";
import type { Block } from "../shared/protocol.ts";

const MAX_AUTHOR_LENGTH = 80;
const MAX_JSON_LD_LENGTH = 200_000;
/** A label counts among the first blocks only, since further down it marks some other advert. */
const MAX_LABEL_BLOCK = 150;
const LABEL = cue("promotionLabel", (word) => `(?<=^[[【(（#＃]?)${word}(?=[\\]】)）]?$)`);
const BRACKETED = /(?<=[[【(（])[^\]】)）]{1,30}(?=[\]】)）])/g;
const DISCLOSURE = cue("disclosure");
/** Links through affiliate networks seldom carry rel=sponsored. */
const SPONSORED = `a:is([rel~=sponsored], ${AFFILIATE_HOSTS.map((host) => `[href*="//${host}/"], [href*=".${host}/"]`)})`;
const DAY = /^(\d{4})\D(\d\d?)\D(\d\d?)/;
const PAGE_NUMBER = /[?&](page|paged|pg)=\d+|\/page\/\d+\/?$/;
const PAGE_COUNT = cue("pageCount");

export const NO_FACTS: Facts = {
  author: null,
  published: null,
  modified: null,
  sponsoredLinks: 0,
  promotionLabel: null,
  paginated: false,
};

export function readFacts(blocks: Block[], otherPages: string[]): Facts {
  const article = linkedData().find((item) => item.author || item.datePublished);
  const author = nameIn(article?.author) ?? declared("author") ?? declared("article:author");
  const marked = document.querySelector("time:is([pubdate], .published, .entry-date)");
  return {
    author: author && !URL.canParse(author) ? author.slice(0, MAX_AUTHOR_LENGTH) : null,
    published: firstDay(
      article?.datePublished,
      ...["article:published_time", "datePublished", "date"].map(declared),
      marked?.getAttribute("datetime"),
    ),
    modified: firstDay(
      article?.dateModified,
      ...["article:modified_time", "dateModified"].map(declared),
    ),
    sponsoredLinks: document.querySelectorAll(SPONSORED).length,
    promotionLabel: promotionLabel(blocks.slice(0, MAX_LABEL_BLOCK)),
    paginated:
      otherPages.length > 0 || PAGE_NUMBER.test(location.href) || PAGE_COUNT.test(document.title),
  };
}

function declared(name: string): string | undefined {
  const element = document.querySelector(
    `meta:is([name="${name}" i], [property="${name}"], [itemprop="${name}"]), time[itemprop="${name}"]`,
  );
  return (element?.getAttribute("content") ?? element?.getAttribute("datetime"))?.trim();
}

/** The items of the page's JSON-LD. Sites often get it wrong, so no shape is taken on trust. */
function linkedData(): Record<string, unknown>[] {
  return [...document.querySelectorAll('script[type="application/ld+json"]')].flatMap((script) => {
    try {
      const data = JSON.parse(script.textContent.slice(0, MAX_JSON_LD_LENGTH));
      return [data["@graph"] ?? data].flat().filter(Boolean);
    } catch {
      return [];
    }
  });
}

function nameIn(author: unknown): string | undefined {
  const names = [author].flat().map((one) => (one as { name?: unknown } | null)?.name ?? one);
  const written = names.filter((name) => typeof name === "string");
  return written.join(cuesOf(document.title + written).comma) || undefined;
}

/** The day as the page wrote it, whatever the reader's time zone. */
function firstDay(...dates: unknown[]): string | null {
  const days = dates.map((date) => {
    const parts = DAY.exec(typeof date === "string" ? date : "")?.slice(1) ?? [];
    return parts.map((part) => part.padStart(2, "0")).join("-");
  });
  return days.find((day) => !Number.isNaN(Date.parse(day))) ?? null;
}

function promotionLabel(blocks: Block[]): string | null {
  const labels = blocks.map(({ text, hints }) =>
    // A link with such a name leads to the page about advertising there.
    hints?.linked ? undefined : (LABEL.exec(text) ?? DISCLOSURE.exec(text))?.[0],
  );
  // Only in the title's own language: an English "(PR)" is public relations.
  const { promotionLabel: own } = cuesOf(document.title);
  const inTitle = document.title
    .match(BRACKETED)
    ?.find((word) => LABEL.test(word) && own.test(word));
  return inTitle ?? labels.find(Boolean) ?? null;
}
