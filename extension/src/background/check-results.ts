// Checks a search page's results before they are opened, once the reader has clicked.

import type { Search } from "../search/engines.ts";
import { currentVisit, searchOn, type Visit } from "../search/trail.ts";
import { notChecked, type ResultLink, type Verdict, verdictOf } from "../shared/results.ts";
import { injectAndSend } from "./content-script.ts";
import { fetchResult } from "./fetch-result.ts";
import { askHost } from "./host-queue.ts";
import { watchingRedirects } from "./redirects.ts";
import { endCheck, isChecking, startCheck } from "./running-checks.ts";
import { isPrivateTab, refreshSearchPage } from "./search-page.ts";
import { type Tab, withTab, withVisit } from "./tab-state.ts";

const MAX_RESULTS = 20;

/** The popup's button. The page answers with its links, as it does for the card's button. */
export function askForResults(tabId: number) {
  return withTab(tabId, (tab) => {
    const visit = currentVisit(tab);
    if (visit && searchOn(visit)) injectAndSend(tabId, visit, { type: "list_results" });
  });
}

export function checkResults(tabId: number, documentId: string | undefined, links: ResultLink[]) {
  return watchingRedirects(async () => {
    // The background's requests would leave a private session.
    if (await isPrivateTab(tabId)) return;
    const check = await withTab(tabId, (tab) => beginCheck(tab, documentId, links));
    if (!check) return;
    const { visit, search, signal, pending } = check;
    const checkOne = async ({ url }: ResultLink) => {
      const verdict = await judge(url, search, tabId, signal);
      if (!signal.aborted) await saveVerdict(tabId, visit, url, verdict);
    };
    await Promise.allSettled(pending.map(checkOne));
    if (signal.aborted) return;
    endCheck(tabId);
    await withVisit(tabId, visit.id, refreshSearchPage);
  });
}

/** A second click requests only the results that have no score yet. */
async function beginCheck(tab: Tab, documentId: string | undefined, links: ResultLink[]) {
  const visit = currentVisit(tab);
  const search = visit && visit.documentId === documentId && searchOn(visit);
  if (!search || isChecking(tab.id)) return undefined;
  const earlier = tab.checked?.query === search.query ? tab.checked.results : [];
  const results = links.slice(0, MAX_RESULTS).map((link) => {
    const verdict = earlier.find(({ url }) => url === link.url)?.verdict;
    return { ...link, verdict: verdict && verdict.score !== null ? verdict : null };
  });
  const signal = startCheck(tab.id, visit.id);
  await refreshSearchPage({ ...tab, checked: { query: search.query, results } }, visit);
  return { visit, search, signal, pending: results.filter(({ verdict }) => !verdict) };
}

async function judge(url: string, search: Search, tabId: number, signal: AbortSignal) {
  const page = await fetchResult(url, search, signal);
  signal.throwIfAborted();
  if ("why" in page) return notChecked(page.why);
  const html = await base64Of(page.bytes);
  const answer = await askHost({ type: "score_html", query: search.query, html }, tabId);
  if (answer.type === "trouble") {
    const { code } = answer.trouble;
    return notChecked(
      code === "bad_request" ? "not_html" : code === "too_large" ? code : "host_failed",
    );
  }
  if (answer.type === "interstitial") return notChecked(answer.kind);
  const isShell = answer.reason === "too_little_text" && /<script/i.test(page.html);
  return isShell ? notChecked("needs_scripts") : verdictOf(answer);
}

function saveVerdict(tabId: number, visit: Visit, url: string, verdict: Verdict) {
  return withVisit(tabId, visit.id, async (tab) => {
    if (!tab.checked) return;
    const results = tab.checked.results.map((one) => (one.url === url ? { ...one, verdict } : one));
    await refreshSearchPage({ ...tab, checked: { ...tab.checked, results } }, visit);
  });
}

/** `Uint8Array.toBase64` needs Chromium 140. */
function base64Of(bytes: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(bytes);
  });
}
