// English. This table's shape is the type that every other language must fill.

import { type Band, ENGLISH, type FindingKind, type UnderlineKind } from "../shared/protocol.ts";
import type { NotChecked } from "../shared/results.ts";

const count = (n: number, thing: string) =>
  `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;

const bands: Record<Band, string> = ENGLISH.bands;

/** A name is a word or two, for the toolbar's tooltip and a search page's marker. */
const findings: Record<FindingKind, { name: string; title: string }> = {
  off_topic: { name: "Off topic", title: ENGLISH.findings.off_topic },
  digression: { name: "Digression", title: ENGLISH.findings.digression },
  selling: { name: "Sales talk", title: ENGLISH.findings.selling },
  shop: { name: "Seller's page", title: ENGLISH.findings.shop },
  filler: { name: "Padding", title: ENGLISH.findings.filler },
  claim: { name: "Big claims", title: ENGLISH.findings.claim },
};

/** `why` is shown in the page. It quotes no word, since that word may be the query. */
const underlines: Record<UnderlineKind, { name: string; why: string }> = {
  selling: {
    name: ENGLISH.underlines.selling,
    why: "Sales talk: wording like this is common on pages that sell, lure or fill space. Ask who gains if you act on it.",
  },
  claim: {
    name: ENGLISH.underlines.claim,
    why: "Big claim: wording like this is common on pages that promise or explain what they cannot show. Look for the evidence.",
  },
  off_topic: {
    name: ENGLISH.underlines.off_topic,
    why: "Off topic: this word seldom goes with what you searched for. The page may be changing the subject here.",
  },
};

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

export const en = {
  language: "en",
  name: "mayutsuba",
  settings: "Settings",

  scoreName: "Credibility cue (from the wording)",
  bands,
  verdict: (score: number, band: Band, chief: FindingKind | undefined) =>
    `${score} of 100: ${bands[band]}${chief ? ` (${findings[chief].name})` : ""}`,
  caveat: ENGLISH.caveat,
  truncated: "This page is very long, so only its first part was checked.",
  topic: "Topic",
  topicExample: "e.g. 地震 対策",
  check: "Check",
  checking: "Checking this page…",
  leftOut: (terms: string[]) => `Search words that it does not know: ${terms.join(", ")}`,
  unknownSubject: (subject: string) =>
    `Nothing is known of “${subject}”, so fit with the topic is only whether the page names it.`,

  findings,
  noFinding: "Nothing noted",
  underlines,
  reasons: {
    title: "What cost the points",
    points: (points: number) => `−${count(points, "point")}`,
    find: "Show this sentence on the page",
    legend: "Underlines:",
  },
  next: {
    high: "Before you act on health, money or the law, compare with a second source.",
    medium: "Read those parts again, and compare with another source.",
    low: "Compare with another source before you buy, sign up or follow its advice.",
    shop: "A seller tells its own side. Compare with a source that sells nothing.",
    off_topic: "Try another result, or type this page's own topic above.",
    publicSearch: "Search public bodies' sites (go.jp, lg.jp)",
  },

  weak: "Underlined words",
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
  samples: "Try a search:",

  actions: {
    retry: "Try again",
    resume: "Check it for this topic",
    read: "Check this page once",
    /** Before and after the site's name. */
    turnOff: ["Turn off for ", ""],
    turnOn: "Turn on for this site",
    copy: "Copy",
    copied: "Copied",
    add: "Add",
    remove: "Remove",
  },

  unread: {
    no_page: {
      title: "Search, and open a result",
      body: "Search in Japanese as you always do. The score appears on the toolbar button.",
    },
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
      body: "Browsers keep extensions out of PDFs, error pages and files on this computer. Look for the same content as an ordinary web page.",
    },
  },

  reason: {
    unknown_query: {
      title: "The topic has no word in it",
      body: "Type what you are looking for above, in Japanese.",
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
      body: "Scores come from a small program on this computer. Open (double-click) the mayutsuba program that you downloaded, and let it install.",
    },
    crashed: {
      title: "The program stopped",
      body: "Trying again starts it afresh.",
    },
    silent: {
      title: "The program is not answering",
      body: "Trying again starts it afresh.",
    },
    versions_differ: {
      title: "The extension and the program differ in version",
      body: "Open the newest program and let it install, then reload the extension on the browser's extensions page.",
    },
    bad_request: {
      title: "The program did not understand the extension",
      body: "Open the newest program and let it install, then reload the extension on the browser's extensions page.",
    },
    too_large: {
      title: "Too long to check",
      body: "The topic or the page is past the program's limits. Try a shorter topic.",
    },
    store_damaged: {
      title: "The word store is damaged",
      body: "In the settings, go back to an earlier one or download a fresh one.",
    },
    store_too_new: {
      title: "The word store needs a newer program",
      body: "Install the newest program, or choose another word store in the settings.",
    },
    store_unavailable: {
      title: "The word store cannot be opened",
      body: "Its file cannot be read, or the disk is full.",
    },
  },

  remedy: {
    diagnose: "If it keeps happening, run this in a terminal to find the cause.",
    reinstall:
      "If it keeps happening, open the mayutsuba program that you downloaded, and let it install again.",
    allow: "Then run this once in a terminal, so that it accepts this copy of the extension.",
  },

  download: {
    title: "Add recent and rare words",
    body: "Everyday subjects need no download. For recent or rare ones, the words of Japanese Wikipedia help to tell what belongs to the topic.",
    cost: (download: string, disk: string) =>
      `It downloads about ${download} from Wikimedia, and needs about ${disk} of free disk meanwhile. Nothing about your searches is sent, and the word store that you have is kept.`,
    start: "Download",
    again: "Download the newest",
    resume: "Resume",
    cancel: "Cancel",
    reading: (percent: number, minutes: number | null) =>
      `Downloading: ${percent}%${minutes === null ? "" : `, about ${count(minutes, "minute")} left`}`,
    writing: "Downloaded. Making the word store…",
    meanwhile:
      "You can close this page and go on reading. If you quit the browser, resume here later.",
    paused: "Stopped. What was downloaded is kept.",
    done: "Done. Open tabs use the new word store.",
    failed: {
      network: "The download broke off. Check the connection, then resume.",
      refused: "The server or a proxy refused the download. Try later, or on another network.",
      no_space: "The disk has too little free space. Free some, then resume.",
      busy: "Another browser or a terminal is already downloading it. Let that finish.",
      other: "The word store could not be made. The one that you have still works.",
    },
  },

  stores: {
    open: "Open the word store's settings",
    mend: "Go back to an earlier one below, or download a fresh one.",
    others: "Go back to another word store",
    starter: "Built-in word store",
    unusable: "Cannot be opened",
    use: "Use this",
  },

  options: {
    display: "Display",
    underlines: "Underline sales talk, big claims and off-topic words",
    searchHints: "On search pages, show the check button, key terms and results' scores",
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
    lead: "Search in Japanese and open a result. The toolbar button shows a score from 0 to 100, which falls where the wording sells, claims too much or strays from what you searched for. Click it to see why. Pages are checked on this computer, and sent nowhere.",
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
    examples: ["A page that explains", "A page that drifts into a sales pitch"],
    exampleWaits: "The example appears once the program is connected.",
    tryIt: "Try it",
  },
};
