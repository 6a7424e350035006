// Tells the background about navigation that the browser's own events describe too loosely.

import { pageOf, samePath } from "../shared/address.ts";
import { type Move, tellBackground } from "../shared/messages.ts";
import { acts } from "./acts.ts";
import type { Reading } from "./reading.ts";

/** A single-page application's steps. The browser gives `pushState` and `replaceState` one name. */
export function reportMoves(reading: Reading): void {
  navigation.addEventListener("currententrychange", ({ isTrusted, navigationType, from }) => {
    const [url, before] = [location.href, from.url ?? ""];
    if (!isTrusted || !navigationType || !reading.isOn || pageOf(before) === pageOf(url)) return;
    const move = navigationType === "traverse" ? "history" : "link";
    if (reading.holdsBack(move)) return;
    // A result is no longer redirecting once it has been read, or the reader has had a hand in it.
    const isRedirect =
      navigationType === "replace" &&
      (reading.isOwn(url) ? samePath(before, url) : !reading.hasArticle && !acts.hasPressed);
    tellBackground({ type: "moved", url, move: isRedirect ? "redirect" : move });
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

function moveOf({ sourceElement, navigationType, destination }: NavigateEvent): Move {
  if (sourceElement) return sourceElement.matches("form, button, input") ? "outside" : "link";
  if (destination.url === location.href) return "reload";
  const isReaders =
    acts.hasPressed || (navigationType === "push" && navigator.userActivation.isActive);
  return isReaders ? "link" : "redirect";
}
