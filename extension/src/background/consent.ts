// Ends the consent to read a page: on a sign-in form, on signing in, or when its site is turned off.

import { currentVisit } from "../search/trail.ts";
import type { Withheld } from "../shared/messages.ts";
import { isOff } from "../shared/settings.ts";
import { processCurrentPage } from "./current-page.ts";
import { showOutcome } from "./outcome.ts";
import { saveTab, type Tab, withCurrentVisit, withTab, withVisit } from "./tab-state.ts";

export function onNotRead(tabId: number, visitId: string, why: Withheld) {
  return withVisit(tabId, visitId, (tab, { pages: _, ...visit }) => {
    const trail = visit.trail && {
      ...visit.trail,
      signIn: visit.trail.signIn || why === "sign_in",
    };
    saveTab(withCurrentVisit(tab, { ...visit, trail }));
    return showOutcome(tabId, visit, { kind: "unread", why });
  });
}

/** Earlier pages may now show personal data too, so they lose their query and Back won't read them. */
export function onSignedIn(tabId: number) {
  return withTab(tabId, (tab) => {
    const visits = tab.visits.map((visit) =>
      visit.trail?.steps === 0 ? visit : { ...visit, trail: null },
    );
    return processCurrentPage({ ...tab, visits });
  });
}

/** Turning a site off overrules an earlier "Check this page once". */
export function revokeConsent(tab: Tab, offSites: string[]): Tab {
  const visit = currentVisit(tab);
  if (!visit?.trail || !isOff({ offSites }, visit.url)) return tab;
  return withCurrentVisit(tab, { ...visit, trail: { ...visit.trail, asked: false } });
}
