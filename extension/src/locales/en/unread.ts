// English: why a page was not read.

export const unread = {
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
};
