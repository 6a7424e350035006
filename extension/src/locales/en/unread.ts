// English: why a page was not read, and its least related words.

export const unread = {
  unread: {
    no_page: {
      title: "Search, and open a result",
      body: "Search as you always do, in English or Japanese. The score appears on the toolbar button.",
    },
    no_search: {
      title: "No search led to this page",
      body: "So it has not been read. Type a topic above to check the page against it.",
    },
    past_result: {
      title: "This page is not the search result",
      body: "Only the result and its other pages are read unasked. This one may be private, so it waits for your click.",
    },
    off: { title: "Turned off for this site", body: "Its pages are not read unless you ask." },
    private: {
      title: "This page is on a private network",
      body: "Such pages are not read unless you ask.",
    },
    not_public: {
      title: "This page does not look like a public article",
      body: "It may hold your own mail, files or account, so it is not read unless you ask.",
    },
    read_failed: {
      title: "This page could not be read as it is now",
      body: "Any score would be out of date. It is tried again when the page changes.",
    },
    sign_in: {
      title: "This page asks you to sign in",
      body: "Such a page, and what it shows afterwards, is not read unless you ask. What you type into a form is never read.",
    },
    unreadable: {
      title: "This page cannot be read",
      body: "Browsers keep extensions out of PDFs, error pages and files on this computer. Look for the same content as an ordinary web page.",
    },
  },

  leastRelated: {
    show: "Underline the least related words",
    hide: "Hide the least related words",
    title: "Least related to the topic",
    note: "Every page has some, and they cost no points. Choose one to find it on the page.",
  },
};
