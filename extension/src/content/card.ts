// The card on a search page: the button that checks the results, and the topic's key terms.
// It stands in the flow of the page, so it covers nothing.

import { languageOf } from "../language/index.ts";
import { h } from "../shared/element.ts";
import { tellBackground } from "../shared/messages.ts";
import { isBarred } from "../shared/results.ts";
import type { Card } from "../shared/search-messages.ts";
import { saveSettings } from "../shared/settings.ts";
import { requestCheck } from "./listing.ts";
import { overlay } from "./overlay.ts";
import { resultLinks } from "./results.ts";

export { requestCheck };

const button = h("button", { type: "button", click: onCheck });
const stop = h("button", { type: "button", class: "stop", click: onStop });
const notice = h("span", { class: "notice", role: "status" });
const terms = h("details", { toggle: onToggle });
const panel = h(
  "aside",
  { class: "card" },
  h("div", {}, button, h("span", { class: "status" }, notice, stop)),
  terms,
);
const host = overlay("key-terms", panel);

let shown: Card | undefined;
let isAboveResults = false;

/** A page could make the card transparent, and put it under a click that is meant for itself. */
function onCheck({ isTrusted }: Event): void {
  if (isTrusted && button.checkVisibility({ opacityProperty: true })) requestCheck();
}

function onStop(): void {
  tellBackground({ type: "stop_clicked" });
}

function onToggle(): void {
  if (!shown || terms.open === shown.open) return;
  shown.open = terms.open;
  saveSettings({ keyTermsOpen: terms.open });
}

/** Updates the card in place, so that its button keeps the focus. */
export function showCard(card: Card | undefined): void {
  const before = shown;
  shown = card;
  if (!card) {
    host.remove();
    return;
  }
  const { keyTerms, check, open, words } = card;
  panel.lang = words.language;
  panel.ariaLabel = words.name;
  button.textContent = words.button;
  button.disabled = isBarred(check);
  button.ariaDisabled = String(check === "running");
  stop.textContent = words.stop;
  if (check !== "running" && stop.matches(":focus")) button.focus({ preventScroll: true });
  stop.hidden = check !== "running";
  if (notice.textContent !== words.notice) notice.textContent = words.notice;
  if (before) card.open = terms.open;
  else terms.open = open;
  terms.hidden = keyTerms.length === 0;
  if (`${before?.keyTerms} ${before?.words.language}` !== `${keyTerms} ${words.language}`) {
    terms.replaceChildren(
      h("summary", {}, words.keyTerms),
      h("ul", { lang: languageOf(keyTerms.join()) }, ...keyTerms.map((term) => h("li", {}, term))),
      h("p", {}, words.keyTermsNote),
    );
  }
}

/** At the end of the page it moves no link, so it goes above the results only to come into view. */
export function placeCard(): void {
  if (!shown || (isAboveResults && host.checkVisibility())) return;
  if (!host.checkVisibility()) document.body.append(host);
  const fitsWindow = (document.scrollingElement?.scrollHeight ?? 0) <= innerHeight;
  const [first, second] = fitsWindow ? [] : resultLinks();
  isAboveResults = first !== undefined;
  if (first) blockOf(first, second).before(host);
}

/** The outermost element of the first result, or of the list, table or row that it is part of. */
function blockOf(first: Element, second: Element | undefined): Element {
  let block = first;
  for (let parent = block.parentElement; parent && parent !== document.body; ) {
    const { display, flexDirection } = getComputedStyle(parent);
    const stacks = /^(inline-)?block$|flow-root/.test(display) || flexDirection === "column";
    if (parent.contains(second ?? first) && stacks && !parent.matches("ol, ul, dl, h1, h2, h3, h4"))
      break;
    block = parent;
    parent = block.parentElement;
  }
  return block;
}
