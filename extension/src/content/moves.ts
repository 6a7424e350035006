// Tells the background about navigation that the browser's own events describe too loosely.

import { pageOf, samePath } from "../shared/address.ts";
import { type Move, tellBackground } from "../shared/messages.ts";
import type { Reading } from "./reading.ts";

const MOVES: Record<NavigationType, Move> = {
  push: "link",
  replace: "redirect",
  reload: "reload",
  traverse: "history",
};

/** A single-page application's steps. The browser gives `pushState` and `replaceState` one name. */
export function reportMoves(current: () => Reading | undefined): void {
  navigation.addEventListener("currententrychange", ({ isTrusted, navigationType, from }) => {
    const reading = current();
    if (pageOf(from.url ?? "") === pageOf(location.href)) return;
    if (!isTrusted || !navigationType || !reading || reading.holdBackMove()) return;
    const url = location.href;
    // Once its article has been read, a result is no longer redirecting.
    const movesOn =
      navigationType === "replace" && reading.article && !samePath(from.url ?? url, url);
    tellBackground({ type: "moved", url, move: movesOn ? "link" : MOVES[navigationType] });
  });
}

/** `navigate` fires only for what the page itself starts, and always before `beforeunload`. */
export function reportLeaving(): void {
  let started = false;
  navigation.addEventListener("navigate", (event) => {
    if (!event.isTrusted || event.destination.sameDocument) return;
    started = true;
    tellBackground({ type: "leaving", url: event.destination.url, move: moveOf(event) });
  });
  if (!FIREFOX) return;
  addEventListener("beforeunload", ({ isTrusted }) => {
    if (isTrusted && !started) tellBackground({ type: "leaving", url: "", move: "outside" });
    started = false;
  });
}

function moveOf({ sourceElement, navigationType }: NavigateEvent): Move {
  if (sourceElement) return sourceElement.matches("form, button, input") ? "outside" : "link";
  return navigationType === "push" && navigator.userActivation.isActive ? "link" : "redirect";
}
