// Puts the score and its chief reason before each result that was already opened. Results are found by their links,
// or by their titles where the links hide the address.

import { destinationOf } from "../search/destination.ts";
import { BAND_COLOURS } from "../shared/colours.ts";
import { h } from "../shared/element.ts";
import type { Marker } from "../shared/messages.ts";
import { titleOf } from "./choices.ts";
import { overlay } from "./overlay.ts";

const SETTLE_MS = 300;
const HEADING = "h1, h2, h3, h4, [role=heading]";

let hosts = new Map<Marker, HTMLElement>();
let settling: ReturnType<typeof setTimeout> | undefined;

/** Some engines draw their results late, and again after Back. */
const redrawn = new MutationObserver(() => {
  if (settling === undefined) settling = setTimeout(place, SETTLE_MS);
});

export function showMarkers(markers: Marker[]): void {
  for (const host of hosts.values()) host.remove();
  hosts = new Map(markers.map((marker) => [marker, draw(marker)]));
  redrawn.disconnect();
  if (markers.length > 0) redrawn.observe(document, { childList: true, subtree: true });
  place();
}

function draw({ score, band, reason, label }: Marker): HTMLElement {
  const attributes = { class: "marker", role: "img", title: label, "aria-label": label };
  const pill = h("span", attributes, h("b", {}, String(score)), ` ${reason}`);
  pill.style.background = BAND_COLOURS[band];
  return overlay("marker", pill);
}

function place(): void {
  settling = undefined;
  const homeless = [...hosts].filter(([, host]) => !host.isConnected);
  if (homeless.length === 0) return;
  const anchors = document.querySelectorAll<HTMLAnchorElement>("a[href]");
  const links = Map.groupBy(anchors, (link) => destinationOf(link.href));
  const opaque = [...anchors].filter((link) =>
    destinationOf(link.href).startsWith(`${location.origin}/`),
  );
  for (const [{ urls, title }, host] of homeless) {
    const linked = urls.flatMap((url) => links.get(url) ?? []);
    const named = title ? opaque.filter((link) => titleOf(link) === title) : [];
    // Two results of one title cannot be told apart.
    titleAmong(linked.length === 0 && named.length === 1 ? named : linked)?.prepend(host);
  }
}

/** A result links its icon, its address and its title. The title is a heading, or the longest. */
function titleAmong(links: HTMLAnchorElement[]): Element | undefined {
  const visible = links.filter((link) => link.checkVisibility());
  const headings = visible.flatMap(
    (link) => link.querySelector(HEADING) ?? (link.closest(HEADING) ? link : []),
  );
  return headings[0] ?? visible.sort((one, other) => other.text.length - one.text.length)[0];
}
