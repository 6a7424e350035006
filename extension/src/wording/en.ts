// English. This table's shape is the type that every other language must fill.

import type { Band } from "../shared/protocol.ts";

const count = (n: number, thing: string) =>
  `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;

const bands: Record<Band, string> = {
  high: "Fits the topic well",
  medium: "Fits the topic in part",
  low: "Strays from the topic",
};

export const en = {
  language: "en",
  name: "mayutsuba",
  settings: "Settings",

  scoreName: "Credibility cue (fit with the topic)",
  bands,
  verdict: (score: number, band: Band) => `${score} of 100: ${bands[band]}`,
  caveat: "It looks at wording only, so it cannot spot a false claim made in the right words.",
  truncated: "This page is very long, so only its first part was checked.",
  topic: "Topic",
  topicExample: "e.g. 地震 対策",
  check: "Check",
  checking: "Checking this page…",
  leftOut: (terms: string[]) => `Not used for the score: ${terms.join(", ")}`,

  weak: "Words far from the topic",
  supporting: "Words that belong to the topic",
  missing: "Key terms this page lacks",
  unchecked: "Words not checked",
  uncheckedNote: "The word store knows too little about these. They don't count against the page.",
  chooseTerm: "Choose a word to find it on the page.",
  together: (term: string, documents: number, together: number, sampled: boolean) =>
    `“${term}” is in ${count(documents, "reference text")}, and ${
      together === 0
        ? `${sampled ? "next to " : ""}none`
        : `${sampled ? "about " : ""}${together.toLocaleString("en")}`
    } of them ${together > 1 ? "mention" : "mentions"} this topic.`,
  hover: (term: string) =>
    `“${term}” seldom appears in writing on the topic you searched for. Read this part with care.`,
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
    weak: "Far from the topic",
    never: "never together",
    note: "A word above the line appears with the topic more than its commonness predicts.",
  },

  facts: {
    title: "About this page (not part of the score)",
    author: "Author",
    published: "Published",
    modified: "Updated",
    site: "Site",
    advertising: "Advertising",
    official: {
      "go.jp": "Japanese government body (go.jp)",
      "lg.jp": "Japanese local government (lg.jp)",
      "ac.jp": "Japanese university or college (ac.jp)",
    },
    label: (label: string) => `Labelled “${label}”`,
    sponsoredLinks: (links: number) => count(links, "sponsored link"),
  },

  keyTerms: "Key terms of this topic",
  keyTermsNote: "A thorough page is likely to mention some of these.",
  marker: (score: number, band: Band) => `Opened. ${score} of 100: ${bands[band]}`,
  searchPage: { title: "Open a result", body: "Its score will appear on the toolbar button." },
  samples: "Try a search:",

  actions: {
    retry: "Try again",
    resume: "Check it for this topic",
    read: "Check this page once",
    turnOff: (site: string) => `Turn off for ${site}`,
    turnOn: "Turn on for this site",
    copy: "Copy",
    copied: "Copied",
    add: "Add",
    remove: "Remove",
  },

  unread: {
    no_search: {
      title: "No search led to this page",
      body: "So it has not been read. Type a topic above to check the page against it.",
    },
    expired: {
      title: "The search has expired",
      body: "A search follows you for two links on the result's site, and for 30 minutes.",
    },
    off: { title: "Turned off for this site", body: "Its pages are not read unless you ask." },
    private: {
      title: "This page is on a private network",
      body: "Such pages are not read unless you ask.",
    },
    other_site: {
      title: "This page is not on the result's site",
      body: "A search follows you only on the site that its result led to. Other sites are not read unless you ask.",
    },
    not_public: {
      title: "This page does not look like a public article",
      body: "It may hold your own mail, files or account, so it is not read unless you ask.",
    },
    changing: {
      title: "This page keeps changing",
      body: "Its text has changed so often that it is no longer followed, and any score would be out of date.",
    },
    sign_in: {
      title: "This page asks you to sign in",
      body: "Such pages are not read unless you ask. What you type into a form is never read.",
    },
    unreadable: {
      title: "This page cannot be read",
      body: "Browsers keep extensions out of PDFs and their own pages. Look for the same content as an ordinary web page.",
    },
  },

  reason: {
    unknown_query: {
      title: "The topic is unknown",
      body: "The word store knows too little about it. Try a more common Japanese word above.",
    },
    too_little_text: {
      title: "Too little text to judge",
      body: "If this is a list or a summary, open the article itself. If it was still loading, try again.",
    },
    too_little_evidence: {
      title: "Too little evidence for a score",
      body: "The word store knows too few of these words. Try a broader topic above.",
    },
    unsupported_language: {
      title: "This page is not in Japanese",
      body: "Only Japanese pages can be checked.",
    },
    another_topic: {
      title: "This page is on another topic",
      body: "It never mentions what you searched for. Type its own topic above to check it.",
    },
  },

  trouble: {
    missing: {
      title: "The mayutsuba program is not set up",
      body: "Scores come from a small program on this computer. Open the program that you downloaded, or run this in a terminal in its folder.",
    },
    crashed: {
      title: "The program stopped",
      body: "Try again. If it keeps happening, run this in a terminal, in the program's folder, to find the cause.",
    },
    silent: {
      title: "The program is not answering",
      body: "Try again. If it keeps happening, run this in a terminal, in the program's folder, to find the cause.",
    },
    versions_differ: {
      title: "The extension and the program differ in version",
      body: "Run this with the newest program, then reload the extension on the browser's extensions page.",
    },
    bad_request: {
      title: "The program did not understand the extension",
      body: "Run this with the newest program, then reload the extension on the browser's extensions page.",
    },
    too_large: {
      title: "Too long to check",
      body: "The topic or the page is past the program's limits. Try a shorter topic.",
    },
    store_damaged: {
      title: "The word store is damaged",
      body: "Run this in a terminal to get a fresh one.",
    },
    store_too_new: {
      title: "The word store needs a newer program",
      body: "Run this with the newest program.",
    },
    store_unavailable: {
      title: "The word store cannot be opened",
      body: "Run this in a terminal to find the cause.",
    },
  },

  starter: {
    title: "Using the small starter word store",
    body: "Scores are rough, and many topics are unknown. Run this in a terminal to build a full store from Wikipedia (a download of about 1 GB).",
  },

  options: {
    display: "Display",
    underlines: "Underline words that are far from the topic",
    searchHints: "On search pages, show key terms and the scores of opened results",
    language: "Language",
    browserLanguage: "Same as the browser",
    offSites: "Sites where it is off",
    offSitesNote: "These sites and their subdomains are not read unless you ask.",
    site: "Site to add",
    badSite: "Type the site's address, such as example.com.",
    engines: "Search engines",
    engine:
      "The address of a search on another engine, or one with %s in place of the search words",
    badEngine: "Put %s where the search words go, as in https://example.org/search?q=%s.",
    store: "Word store",
    storeNote: "Counts of which words appear together. It stays on this computer.",
    documents: "Reference texts",
    nouns: "Words",
    size: "Size",
    built: "Built",
    sources: "Sources",
    path: "File",
    version: "Program version",
    guide: "Getting started",
  },

  welcome: {
    title: "Welcome to mayutsuba",
    lead: "Search in Japanese and open a result. The toolbar button shows, from 0 to 100, how well the page's wording fits what you searched for. Nothing leaves this computer.",
    setUp: "Check the set-up",
    connecting: "Looking for the program…",
    connected: (version: string) => `Connected to the program (version ${version}).`,
    noAccess: "The extension is not allowed to read the pages that you open.",
    allow: "Allow",
    pin: "Pin the button",
    pinHow:
      "Click the puzzle piece on the toolbar, then the pin beside mayutsuba. Otherwise the score stays hidden.",
    pinHowFirefox:
      "Click the puzzle piece on the toolbar, then the gear beside mayutsuba, then Pin to Toolbar.",
    pinned: "The button is on the toolbar.",
    example: "See an example",
    exampleNote: (query: string) =>
      `Two made-up pages, scored just now on this computer for the search “${query}”.`,
    examples: ["A page that keeps to the topic", "A page that drifts into a sales pitch"],
    exampleWaits: "The example appears once the program is connected.",
    tryIt: "Try it",
  },
};
