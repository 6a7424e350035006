// Checks a search page's results before they are opened, once the reader has clicked.

import { currentVisit, searchOn } from "../search/trail.ts";
import {
  keysOf,
  notChecked,
  RESULTS_PER_CHECK,
  type ResultLink,
  type Verdict,
  verdictOf,
} from "../shared/results.ts";
import { injectAndSend } from "./content-script.ts";
import type { Page } from "./download.ts";
import { ResultFetcher } from "./fetch-result.ts";
import { askHost } from "./host-queue.ts";
import { obstacleIn } from "./obstacles.ts";
import { watchingRedirects } from "./redirects.ts";
import { endCheck, startCheck, waitingIn } from "./running-checks.ts";
import { withResult } from "./search-memory.ts";
import { refreshSearchPage } from "./search-page.ts";
import { type Tab, withTab } from "./tab-state.ts";

/** The popup's button. The page answers with its links, as it does for the card's button. */
export function askForResults(tabId: number) {
  return withTab(tabId, async (tab) => {
    const visit = currentVisit(tab);
    if (!visit || !searchOn(visit)) return;
    if (await obstacleIn(tabId)) await refreshSearchPage(tab);
    else injectAndSend(tabId, visit, { type: "list_results" });
  });
}

export function stopCheck(tabId: number) {
  endCheck(tabId);
  return withTab(tabId, refreshSearchPage);
}

export async function checkResults(
  tabId: number,
  documentId: string | undefined,
  links: ResultLink[],
): Promise<void> {
  const check = await withTab(tabId, (tab) => beginCheck(tab, documentId, links));
  if (!check) return;
  const { search, waiting } = check;
  const { query } = search;
  const { signal } = check.controller;
  const fetcher = new ResultFetcher(search, signal, (page) => scoreFetched(page, query, tabId));
  const checkOne = async (link: ResultLink) => {
    const { url, verdict } = await fetcher.follow(link.url);
    // Different results may fail at one address, such as a site's sign-in page.
    const keys = verdict.score === null ? keysOf(link) : [...keysOf(link), url];
    await withTab(tabId, async (tab) => {
      if (signal.aborted) return;
      waiting.delete(link);
      const known = withResult(tab.known, { query, keys, verdict, isOpened: false });
      await refreshSearchPage({ ...tab, known });
    });
  };
  await watchingRedirects(() => Promise.allSettled([...waiting].map(checkOne)));
  if (!signal.aborted && waiting.size > 0) await stopCheck(tabId);
}

async function beginCheck(tab: Tab, documentId: string | undefined, links: ResultLink[]) {
  const visit = currentVisit(tab);
  const search = visit && visit.documentId === documentId && searchOn(visit);
  if (!search || waitingIn(tab.id).length > 0) return undefined;
  const obstacle = await obstacleIn(tab.id);
  const check = !obstacle && startCheck(tab.id, visit, links.slice(0, RESULTS_PER_CHECK));
  await refreshSearchPage(tab);
  return check && { ...check, search };
}

async function scoreFetched(page: Page, query: string, tabId: number): Promise<Verdict> {
  const html = await base64Of(page.bytes);
  const url = new URL(page.url).origin;
  const answer = await askHost(
    { type: "score_html", query, html, url, charset: page.charset },
    tabId,
  );
  if (answer.type === "trouble") {
    const { code } = answer.trouble;
    return notChecked(
      code === "bad_request" ? "not_html" : code === "too_large" ? code : "host_failed",
    );
  }
  if (answer.type === "interstitial") return notChecked(answer.kind);
  const isShell = answer.reason === "too_little_text" && /<script/i.test(page.html);
  return isShell ? notChecked("needs_scripts") : verdictOf(answer, page.url);
}

/** `Uint8Array.toBase64` needs Chromium 140. */
function base64Of(bytes: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(bytes);
  });
}
