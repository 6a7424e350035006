// English: a score, its reasons and its details.

import {
  type Band,
  type Caution,
  ENGLISH,
  type FindingKind,
  type Language,
  type UnderlineKind,
} from "../../shared/protocol.ts";
import { count } from "./count.ts";

const bands: Record<Band, string> = ENGLISH.bands;

/** A name is a word or two, for the toolbar's tooltip and a search page's marker. */
const findings: Record<FindingKind, { name: string; title: string }> = {
  off_topic: { name: "Off topic", title: ENGLISH.findings.off_topic },
  selling: { name: "Sales talk", title: ENGLISH.findings.selling },
  shop: { name: "Seller's page", title: ENGLISH.findings.shop },
  filler: { name: "Padding", title: ENGLISH.findings.filler },
  claim: { name: "Big claims", title: ENGLISH.findings.claim },
  resemblance: { name: "Resemblance", title: ENGLISH.findings.resemblance },
};

/** `why` is shown in the page. It quotes no word, since that word may be the query. */
const underlines: Record<UnderlineKind, { name: string; why: string }> = {
  selling: {
    name: ENGLISH.underlines.selling,
    why: "Sales talk: this sentence seems to push you to buy or sign up. Ask who gains if you act on it.",
  },
  claim: {
    name: ENGLISH.underlines.claim,
    why: "Big claim: this sentence seems to assert what cannot be shown, or to give risky advice. Look for the evidence.",
  },
  off_topic: {
    name: ENGLISH.underlines.off_topic,
    why: "Off topic: this word seldom goes with what you searched for. Ask why the page brings it up.",
  },
};

export const report = {
  scoreName: "Credibility cue (from the wording)",
  bands,
  verdict: (score: number, band: Band, chief: FindingKind | undefined) =>
    `${score} of 100: ${bands[band]}${chief ? ` (${findings[chief].name})` : ""}`,
  caveat: ENGLISH.caveat,
  caution: (caution: Caution, page: Language | null) =>
    ENGLISH.cautions[caution] +
    (caution === "money" && page === "ja" ? " In Japan, call 188." : ""),
  publishers: ENGLISH.publishers,
  publisherNotes: {
    public: "Only public bodies get such an address. It counts for the page.",
    academic: "Anyone there can publish, so the address does not count.",
  },
  truncated: "This page is very long, so only its first part was checked.",
  leftOut: (terms: string[]) => `Search words that it does not know: ${terms.join(", ")}`,
  unknownSubject: (subject: string) =>
    `Nothing is known of “${subject}”, so fit with the topic is only whether the page names it.`,

  findings,
  noFinding: "Nothing noted",
  underlines,
  reasons: {
    title: "What cost the points",
    points: (points: number) => `−${count(points, "point")}`,
    example: (sentences: number) => `One example of ${count(sentences, "such sentence")}.`,
    find: "Show this sentence on the page",
    legend: "Underlines:",
  },
  next: {
    high: "Before you act on health, money or the law, compare with a second source.",
    medium: "Read it with care, and compare with another source.",
    low: "Compare with another source before you buy, sign up or follow its advice.",
    shop: "A seller tells its own side. Compare with a source that sells nothing.",
    off_topic: "Try another result, or type this page's own topic above.",
    publicSearch: (domains: string[]) => `Search public bodies' sites (${domains.join(", ")})`,
  },

  weak: "Underlined on the page",
  supporting: "Words that belong to the topic",
  missing: "Key terms this page lacks",
  unchecked: "Words not checked",
  uncheckedNote: "The word store knows too little about these. They don't count against the page.",
  chooseTerm: "Choose one to find it on the page.",
  together: (term: string, documents: number, together: number, sampled: boolean) =>
    `“${term}” is in ${count(documents, "reference text")}, and ${
      together === 0
        ? `${sampled ? "next to " : ""}none`
        : `${sampled ? "about " : ""}${together.toLocaleString("en")}`
    } of them ${together > 1 ? "mention" : "mentions"} this topic.`,
  uncounted: (term: string) => `“${term}” was judged by its meaning, with no counts to show.`,
  showUnderlines: "Underline them on this page",

  details: "Details",
  basis: (terms: string[], documents: number) =>
    `Compared with ${count(documents, "reference text")} on “${terms.join("” and “")}”.`,
  plot: {
    title: "The page's words against the prediction curve",
    x: "How common the word is →",
    y: "Closer to the topic →",
    curve: "Predicted",
    noun: "Word on the page",
    weak: "Underlined",
    never: "never together",
    note: "A word above the line appears with the topic more than its commonness predicts.",
  },

  facts: {
    title: "About this page (not part of the score)",
    author: "Author",
    published: "Published",
    modified: "Updated",
    advertising: "Advertising",
    label: (label: string) => `Labelled “${label}”`,
    sponsoredLinks: (links: number) => count(links, "sponsored link"),
  },

  reason: {
    unknown_query: {
      title: "The topic has no word in it",
      body: "Type what you are looking for above.",
    },
    too_little_text: {
      title: "Too little text to judge",
      body: "If this is a list or a summary, open the article itself. If it was still loading, try again.",
    },
    too_little_evidence: {
      title: "Too little evidence for a score",
      body: "Too few of this page's words are known. Try another result.",
    },
    unsupported_language: {
      title: "This page is not in English or Japanese",
      body: "Only pages in those two languages can be checked.",
    },
    another_topic: {
      title: "This page is on another topic",
      body: "It never mentions what you searched for. Type its own topic above to check it.",
    },
  },
};
