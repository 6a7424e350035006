// Puts each result's verdict into words, for the search page and the popup.

import type { Locale } from "../locales/locale.ts";
import { toneOf } from "../shared/colours.ts";
import { keysOf, type Marker, type ResultLink } from "../shared/results.ts";
import type { KnownResult } from "./search-memory.ts";

/** A link takes the first that has one of its keys, so scores come first and failures last. */
export function markersFor(known: KnownResult[], waiting: ResultLink[], say: Locale): Marker[] {
  const markers = known.map((result) => describe(result, say));
  const { waiting: reason } = say.results;
  return [
    ...markers.filter(({ score }) => score),
    ...waiting.map(
      (link): Marker => ({ keys: keysOf(link), state: "waiting", reason, headline: reason }),
    ),
    ...markers.filter(({ score }) => !score),
  ];
}

function describe({ keys, verdict, isOpened }: KnownResult, say: Locale): Marker {
  const words = say.results;
  if (verdict.score === null) {
    const [name, explanation] = words.why[verdict.why];
    const reason = words.notChecked(name);
    return { keys, state: "failed", reason, headline: reason, explanation, note: words.noScore };
  }
  const { score, band, chief, site, language, publisher, caution } = verdict;
  const finding = chief && say.findings[chief.kind];
  const who = publisher && say.publishers[publisher];
  const joined = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(" · ");
  return {
    keys,
    state: isOpened ? "opened" : "checked",
    score: { figure: score, tone: toneOf(band, publisher), site },
    reason: joined(who, finding?.name) || say.noFinding,
    headline: joined(say.verdict(score, band, undefined), who),
    explanation: finding?.title ?? (caution ? undefined : say.caveat),
    sentence: chief?.sentence,
    language,
    example: chief && chief.sentences > 1 ? say.reasons.example(chief.sentences) : undefined,
    caution: caution ? say.caution(caution, language) : undefined,
    note: isOpened ? words.opened : words.unopened,
  };
}
