// Puts each result's verdict into words, for the search page and the popup.

import type { Locale } from "../locales/locale.ts";
import {
  type CheckedResult,
  type Marker,
  type OpenedResult,
  sameResults,
  type Verdict,
} from "../shared/results.ts";

/** In the page's order. The score of an opened page replaces the one from before the click. */
export function markersFor(
  checked: CheckedResult[],
  opened: OpenedResult[],
  say: Locale,
): Marker[] {
  const ofChecked = checked.flatMap((result) => {
    const live = opened.findLast((one) => sameResults(one, checked).includes(result));
    const verdict = live?.verdict ?? result.verdict;
    if (!verdict) return [];
    return { urls: [result.url], title: result.title, ...describe(verdict, Boolean(live), say) };
  });
  const others = opened
    .filter((one) => one.verdict.score !== null && sameResults(one, checked).length === 0)
    .map(({ urls, title, verdict }) => ({ urls, title, ...describe(verdict, true, say) }));
  return [...ofChecked, ...others];
}

function describe(
  verdict: Verdict,
  isOpened: boolean,
  say: Locale,
): Omit<Marker, "urls" | "title"> {
  const words = say.results;
  if (verdict.score === null) {
    const [name, explanation] = words.why[verdict.why];
    const reason = words.notChecked(name);
    return { score: null, band: null, reason, headline: reason, explanation, note: words.noScore };
  }
  const { score, band, chief } = verdict;
  return {
    score,
    band,
    reason: chief ? say.findings[chief.kind].name : say.noFinding,
    headline: say.verdict(score, band, undefined),
    explanation: chief ? say.findings[chief.kind].title : say.caveat,
    sentence: chief?.sentence,
    note: isOpened ? words.opened : words.unopened,
  };
}
