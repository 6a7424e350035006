// Puts the score and its chief reason before each result that was checked or opened. A result is
// found by its link, or by its title where the link hides the address.

import { pathOf } from "../shared/address.ts";
import { TONE_COLOURS } from "../shared/colours.ts";
import { h } from "../shared/element.ts";
import type { Marker } from "../shared/results.ts";
import { overlay } from "./overlay.ts";
import { addressOf, allLinks, bestTitle, headingOf, resultLinks, titleOf } from "./results.ts";
import { hideTooltip, showTooltip } from "./tooltip.ts";

interface Drawn {
  marker: Marker;
  host: HTMLElement;
  explain(): void;
}

/** By the marker as JSON, so that one stays in place while others arrive. */
let drawn = new Map<string, Drawn>();

export function showMarkers(markers: Marker[], language: string): void {
  const before = drawn;
  drawn = new Map(
    markers.map((marker) => {
      const key = JSON.stringify(marker);
      return [key, before.get(key) ?? draw(marker, language)];
    }),
  );
  for (const [key, { host }] of before) {
    if (drawn.has(key)) continue;
    host.remove();
    hideTooltip();
  }
  const change = markers.length > 0 ? addEventListener : removeEventListener;
  for (const type of ["focusin", "focusout", "keydown", "scroll", "pagehide"])
    change(type, onEvent, true);
  placeMarkers();
}

/** The result's own link shows the details on focus, so markers add no stop to the Tab key. */
function onEvent({ type, isTrusted }: Event): void {
  if (!isTrusted) return;
  hideTooltip();
  const link = document.activeElement;
  // Moving the focus scrolls the page too.
  if ((type !== "focusin" && type !== "scroll") || !link?.matches("a:focus-visible")) return;
  [...drawn.values()].find(({ host }) => link.contains(host))?.explain();
}

/** The text is inert, since a page's `window.find` searches closed shadow roots too. */
function draw(marker: Marker, lang: string): Drawn {
  const { score, band, reason, headline, explanation, sentence, note } = marker;
  const details = () =>
    h(
      "div",
      { inert: true, lang },
      h("b", {}, headline),
      h("p", {}, explanation),
      sentence && h("blockquote", { lang: "ja" }, sentence),
      h("small", {}, note),
    );
  const explain = (): void => showTooltip(pill.getBoundingClientRect(), details());
  const pill = h(
    "span",
    {
      class: "marker",
      role: "img",
      lang,
      "aria-label": `${headline}. ${explanation}`,
      "aria-description": `${sentence ?? ""} ${note}`,
      mouseenter: explain,
      mouseleave: hideTooltip,
    },
    h("span", { inert: true }, score !== null && h("b", {}, `${score} `), reason),
  );
  if (band) pill.style.background = TONE_COLOURS[band];
  return { marker, host: overlay("marker", pill), explain };
}

export function placeMarkers(): void {
  const unplaced = [...drawn.values()].filter(({ host }) => !host.isConnected);
  if (unplaced.length === 0) return;
  // An advert or a side panel may link to the same page as a result.
  const [results, others] = [resultLinks(), allLinks()].map((all) => Map.groupBy(all, addressOf));
  const isOpaque = (url: string) =>
    url.startsWith(`${location.origin}/`) && pathOf(url) !== pathOf(location.href);
  const opaque = [...(others ?? [])].flatMap(([url, links]) => (isOpaque(url) ? links : []));
  for (const { marker, host } of unplaced) {
    const linked = marker.urls.flatMap((url) => results?.get(url) ?? others?.get(url) ?? []);
    const goesByTitle = linked.length === 0 && marker.urls.some(isOpaque);
    const named = opaque.filter((link) => goesByTitle && titleOf(link) === marker.title);
    // Two results of one title cannot be told apart.
    const link = bestTitle(named.length === 1 ? named : linked);
    if (link) firstWordsOf(headingOf(link) ?? link).prepend(host);
  }
}

/** The element in which the title's text starts, so that the marker shares its line. */
function firstWordsOf(title: Element): Element {
  const first = [...title.childNodes].find((node) => node.textContent?.trim());
  const isBlock = first instanceof Element && !getComputedStyle(first).display.startsWith("inline");
  return isBlock && first.checkVisibility() ? firstWordsOf(first) : title;
}
