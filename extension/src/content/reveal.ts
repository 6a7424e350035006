// Brings words, a sentence or a picture into view, clear of the popup, and lights them for a moment.

import type { Cover, Revealed } from "../shared/messages.ts";
import { inTopWindow, viewOf } from "./frames.ts";
import { highlight } from "./highlights.ts";
import { isText, lineage } from "./roots.ts";

const FOUND_MS = 4000;
/** Lazy images load once they are near, and may push the text away for this long. */
const HOLD_MS = 15_000;
/** In pixels, between the text and the popup's edge. */
const GAP = 16;

/** No highlight paints a picture, and an animation leaves its markup alone too. */
const OUTLINE = { outline: "4px solid #c97a00", outlineOffset: "-4px" };

/** Measures what is to be shown, as the top window sees it now. */
type Box = () => DOMRect;

let fading: ReturnType<typeof setTimeout> | undefined;
let outlining: Animation | undefined;
let holding = 0;

export function reveal(ranges: Range[], cover: Cover): Revealed {
  const [first, last] = [ranges[0], ranges.at(-1)];
  const home = first && homeOf(first);
  if (!first || !last || !home) return "gone";
  const around = lineage(home);
  around.forEach(unfold);
  const whole = first.cloneRange();
  whole.setEnd(last.endContainer, last.endOffset);
  // Only the page's own script can open some panels, so what stands around them is shown.
  const standIn = isDisplayed(whole, home)
    ? undefined
    : around.find((element) => element.checkVisibility({ visibilityProperty: true }));
  const shown = standIn ?? home;
  const box = () => inTopWindow((standIn ?? whole).getBoundingClientRect(), shown);
  const show = () => {
    highlight("mayutsuba-found", ranges);
    outlining?.cancel();
    if (home.localName === "img") outlining = home.animate([OUTLINE, OUTLINE], FOUND_MS);
    clearTimeout(fading);
    fading = setTimeout(() => highlight("mayutsuba-found", []), FOUND_MS);
    return bringIntoView(box, shown, cover);
  };
  const revealed = show();
  hold(whole, box, around, show);
  return revealed;
}

export function rangeAround(element: Element): Range {
  const range = element.ownerDocument.createRange();
  range.selectNode(element);
  return range;
}

/** The element that holds a range's text, or that the range is around. */
function homeOf({ startContainer: start, startOffset }: Range): Element | null {
  return isText(start) ? start.parentElement : (start.childNodes[startOffset] as Element);
}

function isDisplayed(range: Range, home: Element): boolean {
  return range.getClientRects().length > 0 && getComputedStyle(home).visibility === "visible";
}

/** Shows the text again whenever the layout moves it, until somebody scrolls it away. */
function hold(range: Range, box: Box, around: Element[], show: () => void): void {
  const until = performance.now() + HOLD_MS;
  // One sum serves horizontal and vertical text.
  const measure = () => {
    const { top, left } = box();
    const scrolled = around.reduce((sum, pane) => sum + pane.scrollTop + pane.scrollLeft, 0);
    return { inWindow: top + left, inPage: top + left + scrolled };
  };
  let before = measure();
  const check = (time: number) => {
    if (time > until || !viewOf(range) || range.collapsed) return;
    const now = measure();
    if (Math.abs(now.inWindow - before.inWindow) > 1) {
      if (Math.abs(now.inPage - before.inPage) <= 1) return;
      show();
    }
    before = measure();
    holding = window.requestAnimationFrame(check);
  };
  window.cancelAnimationFrame(holding);
  holding = window.requestAnimationFrame(check);
}

function bringIntoView(box: Box, home: Element, cover: Cover): Revealed {
  const around = lineage(home);
  const isVertical = getComputedStyle(home).writingMode.startsWith("vertical");
  const axis = isVertical ? "left" : "top";
  const { width, height } = box();
  const middle = Math.max(GAP, (isVertical ? innerWidth - width : innerHeight - height) / 2);
  const aside = isVertical ? innerWidth - cover.width - GAP - width : cover.height + GAP;
  home.scrollIntoView({ behavior: "instant", block: "center", inline: "nearest" });
  for (const position of [middle, aside]) {
    place(box, axis, position, around);
    if (isClear(box(), cover)) return "clear";
  }
  place(box, axis, middle, around);
  return "covered";
}

function unfold(element: Element): void {
  if (element.localName === "details") element.setAttribute("open", "");
  if (element.getAttribute("hidden") === "until-found") element.removeAttribute("hidden");
}

/** The text may stand in panes that scroll by themselves. Each does what the one inside could not. */
function place(box: Box, axis: "top" | "left", position: number, around: Element[]): void {
  const panes = around.filter((element) => /auto|scroll/.test(getComputedStyle(element).overflow));
  for (const pane of [...panes, ...new Set(around.map(viewOf))]) {
    pane?.scrollBy({ behavior: "instant", [axis]: box()[axis] - position });
  }
}

function isClear({ top, bottom, left, right }: DOMRect, cover: Cover): boolean {
  const isInWindow = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  return isInWindow && (top >= cover.height || right <= innerWidth - cover.width);
}
