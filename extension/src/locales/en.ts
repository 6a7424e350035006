// English. This table's shape is the type that every other language must fill.

import type { Language } from "../shared/protocol.ts";
import { count } from "./en/count.ts";
import { example } from "./en/example.ts";
import { report } from "./en/report.ts";
import { results } from "./en/results.ts";
import { unread } from "./en/unread.ts";

const languages: Record<Language, string> = { ja: "Japanese", en: "English" };

export const en = {
  ...report,
  ...results,
  ...unread,
  example,
  language: "en" as Language,
  languages,
  name: "mayutsuba",
  settings: "Settings",

  topic: "Topic",
  topicExample: "e.g. hay fever",
  check: "Check",
  checking: "Checking this page…",
  samples: "Try a search:",
  sampleQueries: ["earthquake safety", "insomnia", "diabetes"],

  actions: {
    retry: "Try again",
    resume: "Check it for this topic",
    read: "Check this page once",
    /** Before and after the site's name. */
    turnOff: ["Turn off for ", ""],
    turnOn: "Turn on for this site",
    turnOnAll: (site: string) => `Turn on for all of ${site}`,
    copy: "Copy",
    copied: "Copied",
    add: "Add",
    remove: "Remove",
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
    body: (language: Language) =>
      `Everyday subjects need no download. For recent or rare ones, the words of ${languages[language]} Wikipedia help to tell what belongs to the topic.`,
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
    badEngine:
      "That does not show which part is the search. Put %s where the search words go, as in https://example.org/search?q=%s.",
    store: (language: Language) => `Word store for ${languages[language]} pages`,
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
    lead: "Search in English or Japanese, and open a result. The toolbar button shows a score from 0 to 100, which falls where the wording sells, claims too much or strays from what you searched for. Click it to see why. Pages are checked on this computer, and sent nowhere.",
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
