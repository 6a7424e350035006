// Tells the background about navigation that the browser's own events describe too loosely.

import { samePath } from "../shared/address.ts";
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
    // A site that has appended the next article changes the address as the reader scrolls.
    if (!isTrusted || !navigationType || !reading || reading.article?.next()) return;
    const url = location.href;
    // Once its article has been read, a result is no longer redirecting.
    const movesOn =
      navigationType === "replace" && reading.article && !samePath(from.url ?? url, url);
    tellBackground({ type: "moved", url, move: movesOn ? "link" : MOVES[navigationType] });
  });
}

/** `navigate` fires only for what the page itself starts, and always before `beforeunload`. */
export function reportLeaving(): void {
  let started: { url: string; move: Move } | undefined;
  navigation.addEventListener("navigate", (event) => {
    if (!event.isTrusted || event.destination.sameDocument) return;
    const byButton = event.navigationType === "push" && navigator.userActivation.isActive;
    const move = event.sourceElement || byButton ? "link" : "redirect";
    started = { url: event.destination.url, move };
  });
  addEventListener("beforeunload", ({ isTrusted }) => {
    if (isTrusted) tellBackground({ type: "leaving", url: "", move: "outside", ...started });
    started = undefined;
  });
}
