// Ends the consent to read a page: on a sign-in form, on signing in, or when its site is turned off.

import { currentVisit, type Trail, type Visit } from "../search/trail.ts";
import type { Withheld } from "../shared/messages.ts";
import { isOff } from "../shared/settings.ts";
import { showOutcome } from "./outcome.ts";
import { saveTab, type Tab, withCurrentVisit, withTab, withVisit } from "./tab-state.ts";

export function changeTrail(visit: Visit, change: Partial<Trail>): Visit {
  return { ...visit, trail: visit.trail && { ...visit.trail, ...change } };
}

export function onNotRead(tabId: number, visitId: string, why: Withheld) {
  return withVisit(tabId, visitId, (tab, visit) => {
    // An address that has shown an article to anyone will do so again after a reload.
    if (why === "sign_in" && !visit.pages) {
      saveTab(withCurrentVisit(tab, changeTrail(visit, { signIn: true })));
    }
    return showOutcome(tabId, visit, { kind: "unread", why });
  });
}

/** Earlier pages may now show personal data too, so Back won't read them. */
export function onSignedIn(tabId: number) {
  return withTab(tabId, (tab) => {
    const visits = tab.visits.map((visit) =>
      visit.trail?.steps === 0 ? visit : changeTrail(visit, { signIn: true, asked: false }),
    );
    saveTab({ ...tab, visits });
  });
}

/** Turning a site off overrules an earlier "Check this page once". */
export function revokeConsent(tab: Tab, offSites: string[]): Tab {
  const visit = currentVisit(tab);
  if (!visit || !isOff({ offSites }, visit.url)) return tab;
  return withCurrentVisit(tab, changeTrail(visit, { asked: false }));
}
