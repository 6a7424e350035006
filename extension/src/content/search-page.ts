// Keeps the card and the markers on a search page, however its engine redraws it.

import type { Marker } from "../shared/results.ts";
import type { Card } from "../shared/search-messages.ts";
import { placeCard, showCard } from "./card.ts";
import { placeMarkers, showMarkers } from "./markers.ts";

const SETTLE_MS = 300;

let isSettling = false;

/** Some engines draw their results late, and again after Back. */
const redrawn = new MutationObserver(() => {
  if (isSettling) return;
  isSettling = true;
  setTimeout(() => {
    isSettling = false;
    placeCard();
    placeMarkers();
  }, SETTLE_MS);
});

/** With no card, it removes everything. */
export function showOnSearchPage(card?: Card, markers: Marker[] = []): void {
  showCard(card);
  showMarkers(markers, card?.words.language ?? "");
  if (card) redrawn.observe(document, { childList: true, subtree: true });
  else redrawn.disconnect();
}
