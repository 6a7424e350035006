// Puts the score and its chief reason before each result that was checked or opened.

import { TONE_COLOURS } from "../shared/colours.ts";
import { h } from "../shared/element.ts";
import type { Marker } from "../shared/results.ts";
import type { ShownLink } from "./listing.ts";
import { overlay } from "./overlay.ts";
import { headingOf } from "./results.ts";
import { hideTooltip, showTooltip } from "./tooltip.ts";

interface Drawn {
  /** The marker as JSON, so that one stays in place while others arrive. */
  json: string;
  host: HTMLElement;
  explain(): void;
}

/** By link. */
let drawn = new Map<Element, Drawn>();
let explained: HTMLElement | undefined;

export function showMarkers(links: ShownLink[], language: string): void {
  const before = drawn;
  drawn = new Map();
  for (const { element, marker } of links) {
    if (!marker) continue;
    const old = before.get(element);
    const one = old?.json === JSON.stringify(marker) ? old : draw(marker, language);
    drawn.set(element, one);
    if (!element.contains(one.host)) firstWordsOf(headingOf(element) ?? element).prepend(one.host);
  }
  for (const [element, { host }] of before) {
    if (drawn.get(element)?.host === host) continue;
    host.remove();
    if (host !== explained) continue;
    hideTooltip();
    explainFocused();
  }
  const change = drawn.size > 0 ? addEventListener : removeEventListener;
  for (const type of ["focusin", "focusout", "keydown", "scroll", "pagehide"])
    change(type, onEvent, true);
}

function onEvent({ type, isTrusted }: Event): void {
  if (!isTrusted) return;
  hideTooltip();
  explained = undefined;
  // Moving the focus scrolls the page too.
  if (type === "focusin" || type === "scroll") explainFocused();
}

/** The result's own link shows the details on focus, so markers add no stop to the Tab key. */
function explainFocused(): void {
  const link = document.activeElement;
  if (link?.matches("a:focus-visible")) drawn.get(link)?.explain();
}

/** The text is inert, since a page's `window.find` searches closed shadow roots too. */
function draw(marker: Marker, lang: string): Drawn {
  const { state, score, reason, headline, explanation, sentence, example, caution, note } = marker;
  const details = () =>
    h(
      "div",
      { inert: true, lang },
      h("b", {}, headline),
      explanation && h("p", {}, explanation),
      sentence && h("blockquote", { lang: marker.language ?? false }, sentence),
      example && h("p", {}, h("small", {}, example)),
      caution && h("p", {}, caution),
      note && h("small", {}, note),
    );
  const explain = (): void => {
    explained = host;
    showTooltip(pill.getBoundingClientRect(), details());
  };
  const pill = h(
    "span",
    {
      class: score ? "marker" : `marker ${state}`,
      role: "img",
      lang,
      "aria-label": [headline, explanation].filter(Boolean).join(". "),
      "aria-description": [sentence, example, caution, note].filter(Boolean).join(" "),
      mouseenter: explain,
      mouseleave: hideTooltip,
    },
    h("span", { inert: true }, score && h("b", {}, `${score.figure} `), reason),
  );
  if (score) pill.style.background = TONE_COLOURS[score.tone];
  const host = overlay(state === "waiting" ? state : "marker", pill);
  return { json: JSON.stringify(marker), host, explain };
}

/** The element in which the title's text starts, so that the marker shares its line. */
function firstWordsOf(title: Element): Element {
  const first = [...title.childNodes].find((node) => node.textContent?.trim());
  const isBlock = first instanceof Element && !getComputedStyle(first).display.startsWith("inline");
  return isBlock && first.checkVisibility() ? firstWordsOf(first) : title;
}
