// English: checking a search page's results.

import type { CheckState, NotChecked } from "../../shared/results.ts";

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
  refused: [
    "refused",
    "Only the search engine knows where this link leads, and it stopped answering. Try again later.",
  ],
  unreachable: ["no reply", "The site could not be reached, or the connection broke off."],
  timeout: ["too slow", "The page took too long to arrive."],
  too_large: ["too large", "The page is too large to check before it is opened."],
  pdf: ["PDF", "It is a PDF, and only web pages can be checked."],
  not_html: ["a file", "It is a file, and only web pages can be checked."],
  host_failed: ["program", "The mayutsuba program did not answer. Try again."],
  unknown_query: ["no topic", "The search has no word in it."],
  too_little_text: ["little text", "The page has too little text to judge."],
  too_little_evidence: ["few clues", "Too few of the page's words are known."],
  unsupported_language: ["language", "Only English and Japanese pages can be checked."],
  another_topic: ["other topic", "The page never mentions what you searched for."],
};

const button = "Check results";
const notice = "Each site will see a visit from your IP address.";

const states: Record<CheckState, { button: string; notice: string }> = {
  ready: { button, notice },
  running: { button: "Checking…", notice },
  more: { button: "Check more results", notice },
  empty: { button, notice: `No results were found to check. ${notice}` },
  private: { button, notice: "Results are not checked in a private window." },
  container: {
    button,
    notice:
      "Results are not checked in a container, since the requests would leave it and its proxy.",
  },
  no_access: {
    button,
    notice: "Results are not checked until the extension is allowed access to all sites.",
  },
};

export const results = {
  keyTerms: "Key terms of this topic",
  keyTermsNote: "A thorough page is likely to mention some of these.",
  searchPage: {
    title: "Check the results, or open one",
    body: "Checking marks 20 results at a time with their scores, before you open any.",
  },
  results: {
    states,
    stop: "Stop",
    allow: "Allow access to all sites",
    waiting: "Waiting…",
    list: "Results with their scores",
    notChecked: (why: string) => `Not checked: ${why}`,
    why: whyNotChecked,
    noScore: "This says nothing for or against the page.",
    unopened: "Scored before opening. The opened page may differ.",
    opened: "Scored when you opened it.",
  },
};
