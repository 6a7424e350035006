// Checking a search page's results, as the tests do it.

import { beforeEach, expect } from "vitest";
import { QUERY } from "./articles.ts";
import { clickInCard, overlayTexts } from "./overlays.ts";
import { readerForThisFile } from "./suite.ts";

export const SEARCH = `https://www.google.com/search?q=${encodeURIComponent(QUERY)}`;

/** A browser whose server records only the present test's requests. */
export function recordingReader() {
  const reader = readerForThisFile();
  beforeEach(() => void reader.web.requests.splice(0));
  return reader;
}

/** Opens a search page with this markup, and waits for its card. */
export async function openSearch(reader, body, url = SEARCH) {
  const page = await reader.open(
    reader.web.serve(url, `<!doctype html><title>検索</title>${body}`),
  );
  await page.waitForSelector("[data-mayutsuba=key-terms]");
  return page;
}

export const listOf = (links) =>
  `<ol>${links.map((href, n) => `<li><a href="${href}"><h3>結果 ${n + 1}</h3></a>`).join("")}</ol>`;

export async function startCheck(reader, links) {
  const page = await openSearch(reader, listOf(links));
  await clickInCard(reader, page, "button");
  return page;
}

/** The markers' texts, once there are this many. */
export async function markers(reader, page, count) {
  await expect.poll(() => overlayTexts(reader, page, "marker")).toHaveLength(count);
  return overlayTexts(reader, page, "marker");
}

/** The card's text, which says whether a check is running. */
export const expectCard = (reader, page) =>
  expect.poll(async () => (await overlayTexts(reader, page, "key-terms"))[0]);

/** What the extension has requested: only it sends this header, and it never navigates. */
export function fetched(reader) {
  return reader.web.requests.filter(({ headers }) =>
    /^text\/html,application\/xhtml\+xml,\*/.test(headers.accept),
  );
}

export const fetchedUrls = (reader) =>
  fetched(reader)
    .map(({ url }) => url)
    .sort();
