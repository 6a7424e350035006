// English: checking a search page's results.

import type { NotChecked } from "../../shared/results.ts";

/** A word or two for the marker, and a sentence for its details. */
const whyNotChecked: Record<NotChecked, [name: string, explanation: string]> = {
  advert: ["advert", "It leads to an advert, and those are never requested."],
  engine: ["engine", "It leads to one of a search engine's own pages."],
  off: ["turned off", "It leads to a site where you turned mayutsuba off."],
  private: ["private", "It leads to this computer or to a private network."],
  not_public: ["not public", "It leads to something other than a public web page."],
  has_query: ["your query", "Its address would tell the site what you searched for."],
  bot_check: ["bot check", "The site refused the request, or asked for proof of a human visitor."],
  sign_in: ["sign-in", "The site asks you to sign in first."],
  needs_scripts: ["scripts", "Its text appears only once its scripts have run."],
  forwards: ["redirect", "It only sends the browser on, and the page at the end was not reached."],
  error: ["error page", "The site answered with an error."],
  unreachable: ["no reply", "The site could not be reached, or the connection broke off."],
  timeout: ["too slow", "The page took too long to arrive."],
  too_large: ["too large", "The page is too large to check before it is opened."],
  pdf: ["PDF", "It is a PDF, and only web pages can be checked."],
  not_html: ["a file", "It is a file, and only web pages can be checked."],
  host_failed: ["program", "The mayutsuba program did not answer. Try again."],
  unknown_query: ["no topic", "The search has no word in it."],
  too_little_text: ["little text", "The page has too little text to judge."],
  too_little_evidence: ["few clues", "Too few of the page's words are known."],
  unsupported_language: ["language", "Only Japanese pages can be checked."],
  another_topic: ["other topic", "The page never mentions what you searched for."],
};

const visitNotice = "Each site will see a visit from your IP address.";

export const results = {
  keyTerms: "Key terms of this topic",
  keyTermsNote: "A thorough page is likely to mention some of these.",
  searchPage: {
    title: "Check the results, or open one",
    body: "Checking marks up to 20 results with their scores, before you open any.",
  },
  results: {
    button: {
      ready: "Check results",
      running: "Checking…",
      empty: "Check results",
      private: "Check results",
    },
    notice: {
      ready: visitNotice,
      running: visitNotice,
      empty: `No results were found to check. ${visitNotice}`,
      private: "Results are not checked in a private window.",
    },
    list: "Results with their scores",
    notChecked: (why: string) => `Not checked: ${why}`,
    why: whyNotChecked,
    noScore: "This says nothing for or against the page.",
    unopened: "Scored before opening. The opened page may differ.",
    opened: "Scored when you opened it.",
  },
};
