// Brings words or a sentence into view, clear of the popup, and lights them for a moment.

import type { Cover, Revealed } from "../shared/messages.ts";
import { inTopWindow, viewOf } from "./frames.ts";
import { highlight } from "./highlights.ts";
import { lineage } from "./roots.ts";

const FOUND_MS = 4000;
/** Lazy images load once they are near, and may push the text away for this long. */
const HOLD_MS = 15_000;
/** In pixels, between the text and the popup's edge. */
const GAP = 16;

let fading: ReturnType<typeof setTimeout> | undefined;
let holding = 0;

export function reveal(ranges: Range[], cover: Cover): Revealed {
  const [first, last] = [ranges[0], ranges.at(-1)];
  const home = first?.startContainer.parentElement;
  if (!first || !last || !home) return "gone";
  const around = lineage(home);
  around.forEach(unfold);
  const whole = first.cloneRange();
  whole.setEnd(last.endContainer, last.endOffset);
  const show = () => {
    highlight("mayutsuba-found", ranges);
    clearTimeout(fading);
    fading = setTimeout(() => highlight("mayutsuba-found", []), FOUND_MS);
    return bringIntoView(whole, home, cover);
  };
  const revealed = show();
  hold(whole, around, show);
  return revealed;
}

/** Shows the text again whenever the layout moves it, until somebody scrolls it away. */
function hold(range: Range, around: Element[], show: () => void): void {
  const until = performance.now() + HOLD_MS;
  // One sum serves horizontal and vertical text.
  const measure = () => {
    const { top, left } = boxOf(range);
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

function bringIntoView(whole: Range, home: Element, cover: Cover): Revealed {
  const around = lineage(home);
  const isVertical = getComputedStyle(home).writingMode.startsWith("vertical");
  const axis = isVertical ? "left" : "top";
  const { width, height } = whole.getBoundingClientRect();
  const middle = Math.max(GAP, (isVertical ? innerWidth - width : innerHeight - height) / 2);
  const aside = isVertical ? innerWidth - cover.width - GAP - width : cover.height + GAP;
  home.scrollIntoView({ behavior: "instant", block: "center", inline: "nearest" });
  for (const position of [middle, aside]) {
    place(whole, axis, position, around);
    if (isClear(boxOf(whole), cover)) return "clear";
  }
  place(whole, axis, middle, around);
  return "covered";
}

const boxOf = (range: Range) => inTopWindow(range.getBoundingClientRect(), range.startContainer);

function unfold(element: Element): void {
  if (element.localName === "details") element.setAttribute("open", "");
  if (element.getAttribute("hidden") === "until-found") element.removeAttribute("hidden");
}

/** The text may stand in panes that scroll by themselves. Each does what the one inside could not. */
function place(range: Range, axis: "top" | "left", position: number, around: Element[]): void {
  const panes = around.filter((element) => /auto|scroll/.test(getComputedStyle(element).overflow));
  for (const pane of [...panes, ...new Set(around.map(viewOf))]) {
    pane?.scrollBy({ behavior: "instant", [axis]: boxOf(range)[axis] - position });
  }
}

function isClear({ top, bottom, left, right }: DOMRect, cover: Cover): boolean {
  const isInWindow = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  return isInWindow && (top >= cover.height || right <= innerWidth - cover.width);
}
