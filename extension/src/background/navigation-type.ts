// Classifies a navigation as a link, a redirect, a reload and so on, from its transition type.

import { currentVisit } from "../search/trail.ts";
import type { Move } from "../shared/messages.ts";
import type { Tab } from "./tab-state.ts";

/** A page that is left this soon, with no message from its content script, counts as a redirect. */
const REDIRECT_MS = 3000;

export interface Transition {
  url: string;
  transitionType: string;
  transitionQualifiers: string[];
}

export function classifyNavigation(
  transition: Transition,
  tab: Tab | undefined,
  now: number,
): Move {
  const { transitionType: type, transitionQualifiers: qualifiers } = transition;
  if (qualifiers.includes("forward_back")) return "history";
  if (type === "reload") return "reload";
  if (type !== "link" || qualifiers.includes("from_address_bar")) return "outside";
  // Only the content script knows whether the reader had a hand in it.
  if (qualifiers.includes("client_redirect")) return tab?.leaving?.move ?? "redirect";
  if (!FIREFOX || !tab) return "link";
  // Firefox says "link" as it restores a discarded tab, and for the error page of a failed reload.
  if (currentVisit(tab)?.url === transition.url && tab.leaving?.move !== "link") return "reload";
  // It says "link" for a script's redirect too, and for the Home button. The content script knows.
  return (
    tab.leaving?.move ?? (now - (currentVisit(tab)?.at ?? 0) < REDIRECT_MS ? "redirect" : "link")
  );
}
