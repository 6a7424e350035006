// The toolbar button's badge and tooltip.

import { type Locale, localeFor } from "../locales/locale.ts";
import { TONE_COLOURS, toneOf } from "../shared/colours.ts";
import type { Outcome } from "../shared/page-state.ts";
import { currentSettings } from "./settings-cache.ts";

const NEUTRAL = "#5f6672";

interface Badge {
  text: string;
  colour: string;
  /** Says in words what the colour says. */
  title: string;
}

function badgeFor(outcome: Outcome | undefined, say: Locale): Badge {
  if (outcome?.kind === "trouble") {
    return { text: "!", colour: NEUTRAL, title: say.trouble[outcome.trouble.code].title };
  }
  if (outcome?.kind === "checked") {
    const { score, band, reason, findings, publisher } = outcome.report;
    if (reason) return { text: "–", colour: NEUTRAL, title: say.reason[reason].title };
    if (score !== null && band) {
      const title = say.verdict(score, band, findings[0]?.kind);
      return { text: String(score), colour: TONE_COLOURS[toneOf(band, publisher)], title };
    }
  }
  return { text: "", colour: NEUTRAL, title: `${say.name}: ${whyBlank(outcome, say)}` };
}

function whyBlank(outcome: Outcome | undefined, say: Locale): string {
  if (outcome?.kind === "checking") return say.checking;
  if (outcome?.kind === "search") return say.searchPage.title;
  return say.unread[outcome?.kind === "unread" ? outcome.why : "no_search"].title;
}

/** The tooltip of tabs that no search has reached. They have no state of their own. */
export async function showDefaultTitle(): Promise<void> {
  const { title } = badgeFor(undefined, localeFor(await currentSettings()));
  await chrome.action.setTitle({ title });
}

export async function showBadge(tabId: number, outcome: Outcome | undefined, say: Locale) {
  const { text, colour, title } = badgeFor(outcome, say);
  // These fail only when the tab has closed.
  await Promise.allSettled([
    chrome.action.setBadgeBackgroundColor({ tabId, color: colour }),
    chrome.action.setBadgeTextColor({ tabId, color: "#fff" }),
    chrome.action.setTitle({ tabId, title }),
    chrome.action.setBadgeText({ tabId, text }),
  ]);
}
