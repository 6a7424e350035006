// Keeps the card and the markers on a search page, however its engine redraws it.

import type { Marker } from "../shared/results.ts";
import type { Card } from "../shared/search-messages.ts";
import { placeCard, showCard } from "./card.ts";
import { currentLinks, setMarkers } from "./listing.ts";
import { showMarkers } from "./markers.ts";

const SETTLE_MS = 300;

let settling: ReturnType<typeof setTimeout> | undefined;
/** That of the card, while there is one. */
let language: string | undefined;

/** Some engines draw their results late, and again after Back. */
const redrawn = new MutationObserver(() => {
  settling ??= setTimeout(update, SETTLE_MS);
});

function update(): void {
  clearTimeout(settling);
  settling = undefined;
  placeCard();
  const links = currentLinks();
  showMarkers(language ? links : [], language ?? "");
  // Our own changes are no reason to look again.
  redrawn.takeRecords();
}

/** With no card it draws nothing, and only tells the popup of its results. With neither, it stops. */
export function showOnSearchPage(card?: Card, markers?: Marker[]): void {
  language = card?.words.language;
  showCard(card);
  setMarkers(markers);
  update();
  if (markers) redrawn.observe(document, { childList: true, subtree: true });
  else redrawn.disconnect();
}
