// What takes away the leave to read a page: a sign-in form, signing in, or turning its site off.

import { currentVisit } from "../search/trail.ts";
import type { Withheld } from "../shared/messages.ts";
import { isOff } from "../shared/settings.ts";
import { publish } from "./publishing.ts";
import { saveTab, type Tab, withCurrent, withTab, withVisit } from "./tabs.ts";
import { attend } from "./visiting.ts";

export function onWithheld(tabId: number, visitId: string, why: Withheld) {
  return withVisit(tabId, visitId, (tab, { pages: _, ...visit }) => {
    const trail = visit.trail && {
      ...visit.trail,
      signIn: visit.trail.signIn || why === "sign_in",
    };
    saveTab(withCurrent(tab, { ...visit, trail }));
    return publish(tabId, visit, { kind: "unread", why });
  });
}

/** The site's earlier pages may now be the reader's own too, so Back brings no query to them. */
export function onSignedIn(tabId: number) {
  return withTab(tabId, (tab) => {
    const visits = tab.visits.map((visit) =>
      visit.trail?.steps === 0 ? visit : { ...visit, trail: null },
    );
    return attend({ ...tab, visits });
  });
}

/** Turning a site off overrules what the reader asked for before. */
export function withoutRequests(tab: Tab, offSites: string[]): Tab {
  const visit = currentVisit(tab);
  if (!visit?.trail || !isOff({ offSites }, visit.url)) return tab;
  return withCurrent(tab, { ...visit, trail: { ...visit.trail, asked: false } });
}
